//! Help, completions, `perft`, and behaviour in a pipeline.

use super::run::{Folder, finish};

#[test]
fn help_has_examples_for_every_subcommand_that_takes_arguments() {
    let folder = Folder::new();
    let help = folder.run("--help").ok();
    let listed =
        help.lines().skip_while(|line| *line != "Commands:").take_while(|it| !it.is_empty());
    let names = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let names: Vec<_> =
        names.filter(|name| !["", "help", "serve", "doctor"].contains(name)).collect();
    assert!(names.contains(&"replay") && help.contains("Examples:"), "{help}");
    for name in names {
        assert!(folder.run(&format!("{name} --help")).ok().contains("Example"), "{name}");
    }
    assert_eq!(folder.run("--version").ok(), format!("qipan {}\n", env!("CARGO_PKG_VERSION")));
    assert_eq!(folder.list("."), [""; 0]);
}

#[test]
fn every_shell_gets_completions() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = Folder::new().run(&format!("completions {shell}")).ok();
        assert!(script.contains("sandbox") && script.contains("frames"), "{shell}");
    }
}

#[test]
fn perft_prints_the_count_alone() {
    let folder = Folder::new();
    // 32 squares, each hiding one of 14 kinds of piece.
    assert_eq!(folder.run("perft --game banqi 1").ok(), "448\n");
    assert_eq!(folder.run("perft --game banqi 0").ok(), "1\n");
    // Nine stones, each with seven squares ahead of it.
    assert_eq!(folder.run("perft --game hasami --rules capture 1").ok(), "63\n");
    // Two generals in far corners, with two steps each.
    for line in ["perft --game banqi 2", "perft --game banqi --no-bulk 2"] {
        let ran = finish(folder.command(line).args(["--position", "7k/8/8/K7 r -"]), "");
        assert_eq!(ran.ok(), "4\n");
    }
}

#[test]
fn a_wrong_argument_is_named_on_standard_error() {
    for (line, status, cause) in [
        ("replya", 2, "replay"),
        ("replay", 2, "<FILE>"),
        ("sandbox --port 70000", 2, "70000"),
        ("perft --game banki 1", 2, "Did you mean `banqi`?"),
        ("perft --game banqi 99", 2, "99"),
        ("perft --game banqi --rules chian 1", 1, "Did you mean `chain`?"),
        ("perft --game banqi --position 8/8 1", 1, "a board, a side and a pool"),
    ] {
        let ran = Folder::new().run(line);
        ran.fails(status, cause);
        assert_eq!(ran.out, "");
    }
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let folder = Folder::new();
    folder.write("game.pgn", "[Game \"hasami\"] e2-e5");
    for line in [
        "--help",
        "--version",
        "completions bash",
        "replay game.pgn",
        "replay game.pgn --json",
        "analyse game.pgn --level 1",
        "perft --game banqi 1",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = folder.command(line).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{line}");
    }
}
