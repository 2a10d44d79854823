use super::*;

const TOKEN: &str = "MTIz.s3cr3t-t0ken_x";

fn from_file(text: &str) -> anyhow::Result<Settings> {
    Settings::read(&|_| None, &text.replace("<T>", TOKEN))
}

#[test]
fn untidy_files_mean_the_same() {
    let clean = from_file("DISCORD_TOKEN=<T>").unwrap();
    assert_eq!(clean.token().unwrap(), TOKEN);
    for untidy in [
        "  DISCORD_TOKEN = <T>  ",
        "DISCORD_TOKEN=\"<T>\" # mine",
        "DISCORD_TOKEN=' <T> '",
        "DISCORD_TOKEN=“<T>”",
        "DISCORD_TOKEN=Bot <T>",
        "DISCORD_TOKEN=\"bot <T>\u{200b}\"",
        "export discord_token=<T>\t# mine",
        "DISCORD_TOKEN=\nDISCORD_GUILD_ID=\nDATABASE_URL=\"\"\nQIPAN_HTTP= # later\nDISCORD_TOKEN=<T>",
        "OTHER=it's \"odd\nDISCORD_TOKEN=<T>",
    ] {
        assert!(from_file(untidy).unwrap() == clean, "{untidy}");
    }
    assert!(
        from_file(&format!("{}\nDISCORD_TOKEN=<T>", include_str!("../../.env.example"))).unwrap()
            == clean
    );
}

#[test]
fn a_path_keeps_its_backslashes_spaces_and_dollars() {
    for written in [
        r"sqlite://C:\new games\$qipan.db",
        r#""sqlite:C:\new games\$qipan.db""#,
        r"C:\new games\$qipan.db",
    ] {
        let database = from_file(&format!("DATABASE_URL={written}")).unwrap().database;
        assert_eq!(database, Location::File(r"C:\new games\$qipan.db".into()));
    }
}

#[test]
fn the_environment_wins_unless_it_is_empty() {
    let environment =
        |name: &str| Some(if name == "QIPAN_SHARDS" { "2-3/8" } else { "" }.to_owned());
    let settings = Settings::read(&environment, "QIPAN_SHARDS=0/1\nQIPAN_MEMBER_RATE=0").unwrap();
    assert_eq!((settings.shards, settings.member_rate), (Some((2..=3, 8)), None));
}

#[test]
fn an_error_names_the_line_and_the_cause_but_never_the_token() {
    for (file, cause) in [
        ("\n<T>", "line 2: expected NAME=value"),
        ("DISCORD_TOKEN=\"<T>", "line 1: the value of DISCORD_TOKEN has an unclosed quote"),
        ("DISCORD_TOKEN=<T> <T>", "line 1: DISCORD_TOKEN is not valid: a token is one word"),
        ("DISCORD_TOKEN=a\nDISCORD_TOKEN=<T>", "line 2: DISCORD_TOKEN was already set on line 1"),
        ("DISCORD_TOKN=<T>", "Did you mean DISCORD_TOKEN?"),
        ("DISCORD_GUILD_ID=<T>", "line 1: DISCORD_GUILD_ID is not valid"),
        ("DISCORD_GUILD_ID=0", "a server's id"),
        ("DISCORD_API_URL=localhost:80", "such as http://"),
        ("DATABASE_URL=sqlite::memory:", "would lose every game"),
        ("DATABASE_URL=mysql://<T>", "must look like"),
        ("QIPAN_SHARDS=0-8/8", "0-3/8"),
        ("QIPAN_MEMBER_RATE=-1", "whole number"),
    ] {
        let said = from_file(file).err().unwrap().to_string();
        assert!(said.contains(cause) && !said.contains("s3cr3t"), "{file}: {said}");
    }
}
