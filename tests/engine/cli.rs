use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

const QIPAN: &str = env!("CARGO_BIN_EXE_qipan");

/// What it printed, or what it complained of. It runs in its own folder, where it is `./qipan`.
fn qipan(args: &[&str], input: &str) -> Result<String, String> {
    let mut command = Command::new(QIPAN);
    command.args(args).current_dir(Path::new(QIPAN).parent().unwrap());
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn analyse_gives_a_line_for_each_record() {
    let record = "[Game \"banqi\"] [Position \"Rp6/8/8/8 r -\"]";
    let input = format!("{record} *\n{record} a4-b4 *");
    let printed =
        qipan(&["analyse", "-", "--json", "--level", "4", "--millis", "60000"], &input).unwrap();
    let best = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["best"].to_string();
    assert_eq!(printed.lines().map(best).collect::<Vec<_>>(), ["\"a4-b4\"", "null"]);
    assert!(qipan(&["analyse", "-"], "[Game \"banqi\"] a1-a2").unwrap_err().contains("step 1"));
}

#[test]
fn the_engine_answers_until_it_is_told_to_quit() {
    assert_eq!(qipan(&["engine"], "1 name\r\n\n5 quit\n1 name\n").unwrap(), "=1 qipan\n=5\n");
}

#[test]
fn a_match_is_played_against_an_outside_engine() {
    let args = ["match", "2", "mgtp:./qipan engine --level 1", "--games", "2"];
    assert!(qipan(&args, "").unwrap().contains("\n2 games, "));
    assert!(
        qipan(&["match", "1", "uci:./qipan --version"], "")
            .unwrap_err()
            .contains("ended without answering")
    );
    assert!(qipan(&["match", "1", "uci:./nothing"], "").unwrap_err().contains("cannot start"));
}

#[test]
fn a_match_is_played_against_another_binary_in_either_game() {
    for (game, rules) in
        [("banqi", "taiwanese,blind=fatal,chain,quiet=10"), ("hasami", "dai,quiet=10")]
    {
        let players = ["match", "2", "qipan:./qipan --level 1", "--games", "2"];
        let said =
            qipan(&[&players[..], &["--game", game, "--rules", rules]].concat(), "").unwrap();
        assert!(said.contains(rules) && said.contains("\n2 games, "), "{said}");
    }
    assert!(qipan(&["match", "1", "qipan:./nothing"], "").unwrap_err().contains("cannot start"));
}

#[test]
fn tuning_goes_on_from_the_games_of_an_earlier_release() {
    let folder = tempfile::tempdir().unwrap();
    let weights = folder.path().join("old.bin");
    let args = [
        "tune",
        weights.to_str().unwrap(),
        "--game",
        "hasami",
        "--games",
        "2",
        "--nodes",
        "100",
        "--rules",
        "quiet=10",
    ];
    std::fs::write(&weights, vec![0; 195_008]).unwrap();
    assert!(qipan(&args, "").unwrap_err().contains("holds no weights"));
    std::fs::write(weights.with_extension("games"), "?a2-a3:0.7000 a8-a7:0.3000 \n").unwrap();
    assert!(qipan(&args, "").unwrap().starts_with("2 games, error"));
    assert_eq!(qipan(&args, "").unwrap(), "");
}

#[test]
fn a_match_goes_on_from_its_records() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("match.pgn");
    let common = ["--millis", "60000", "--rules", "quiet=10", "--games"];
    let run = |opponent, games, more: &[&str]| {
        qipan(&[&["match", "1", opponent], &common[..], &[games], more].concat(), "")
    };
    let kept = ["--records", file.to_str().unwrap()];
    run("2", "2", &kept).unwrap();
    assert_eq!(run("2", "4", &kept).unwrap(), run("2", "4", &[]).unwrap());
    assert!(run("3", "6", &kept).unwrap_err().contains("does not begin a pair of this match"));
}
