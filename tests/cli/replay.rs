//! `qipan replay`.

use qipan::render::{Scene, board_png};
use qipan::rules::Deal;
use qipan::rules::record::records;
use serde_json::{Value, json};

use crate::run::{Folder, Ran, finish, utf16};

const BANQI: &str = "[Game \"banqi\"]\n[Rules \"taiwanese\"]\n\n1. c2=R d2=p 2. c2-d2 *\n";
const HASAMI: &str = "[Game \"hasami\"]\ne2-e5 *\n";
const ILLEGAL: &str = "[Game \"banqi\"]\n\na1=K\na1-a2 *\n";

fn piped(line: &str, input: &str) -> Ran {
    finish(&mut Folder::new().command(line), input)
}

fn picture(record: &str) -> Vec<u8> {
    board_png(&Scene::of(&records(record).next().unwrap().replay().unwrap()))
}

#[test]
fn a_file_reads_like_standard_input_however_it_was_saved() {
    let said = piped("replay -", BANQI).ok();
    assert!(said.starts_with("record 1: banqi taiwanese, 3 steps, playing\n"), "{said}");
    let folder = Folder::new();
    let titled = format!("\u{feff}Club night\n{}", BANQI.replace("Game", "game"));
    for bytes in [BANQI.into(), utf16(BANQI), titled.into_bytes()] {
        folder.write("game.pgn", bytes);
        assert_eq!(folder.run("replay game.pgn").ok(), said);
    }
}

#[test]
fn json_has_a_line_for_each_record_and_goes_on_after_a_bad_one() {
    let ran = piped("replay - --json", &format!("{ILLEGAL}{BANQI}"));
    ran.fails(1, "1 of 2 records");
    let lines: Vec<Value> = ran.out.lines().map(|line| line.parse().unwrap()).collect();
    let [bad, good] = &lines[..] else { panic!("{ran:?}") };
    assert_eq!((&bad["step"], &bad["line"]), (&json!(2), &json!(4)));
    assert!(bad["error"].as_str().unwrap().contains("your opponent's"));
    assert!(
        good["position"].as_str().unwrap().starts_with("XXXXXXXX/XXXXXXXX/XX1RXXXX/XXXXXXXX b")
    );
    assert_eq!(good["status"], "playing");
    assert_eq!(good["legal"].as_array().unwrap().len(), 30);
}

#[test]
fn pictures_are_those_that_the_bot_would_send() {
    let folder = Folder::new();
    folder.write("two.pgn", format!("{BANQI}{HASAMI}"));
    folder.run("replay two.pgn --png end.png --frames out/frames").ok();
    assert_eq!(folder.list("out/frames"), ["0001.png", "0002.png", "0003.png", "2-0001.png"]);
    for (file, record) in [
        ("end.png", BANQI),
        ("end-2.png", HASAMI),
        ("out/frames/0002.png", &BANQI.replace("c2-d2", "")),
        ("out/frames/0003.png", BANQI),
    ] {
        assert!(folder.read(file) == picture(record), "{file}");
    }
}

#[test]
fn what_cannot_be_read_or_written_is_named() {
    let folder = Folder::new();
    folder.write("empty.pgn", "");
    folder.write("good.pgn", BANQI);
    folder.write("bad.pgn", ILLEGAL);
    folder.write("picture.png", picture(BANQI));
    for (line, cause) in [
        ("replay missing.pgn", "cannot read missing.pgn"),
        ("replay .", "cannot read ."),
        ("replay empty.pgn", "empty.pgn holds no record"),
        ("replay picture.png", "record"),
        ("replay bad.pgn --png bad.png", "record 1, line 4, step 2: a1-a2"),
        ("replay good.pgn --png nowhere/end.png", "cannot write nowhere/end.png"),
        ("replay good.pgn --frames good.pgn", "cannot make good.pgn"),
    ] {
        folder.run(line).fails(1, cause);
    }
    assert!(!folder.path("bad.png").exists());
}

#[test]
fn a_forged_deal_is_found_out() {
    let (salt, layout) = ("5a".repeat(16), "KAAEERRHHCCPPPPPkaaeerrhhccppppp");
    let commitment = Deal::parse(&salt, layout).unwrap().commitment();
    let honest = format!(
        "[Game \"banqi\"][Commitment \"{commitment}\"][Salt \"{salt}\"][Layout \"{layout}\"] a1=K"
    );
    assert!(piped("replay -", &honest).ok().contains("the deal matches its commitment"));
    let redealt = honest.replace("KAA", "AKA").replace("a1=K", "a1=A");
    piped("replay -", &redealt).fails(1, "do not match the Commitment");
    piped("replay -", &honest.replace("a1=K", "a1=A")).fails(1, "dealt `K` to a1");
    let unsealed = redealt.replace("Commitment", "Remark");
    assert!(!piped("replay -", &unsealed).ok().contains("matches"));
}
