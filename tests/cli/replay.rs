//! `qipan replay`.

use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS, WINDOWS_1252};
use qipan::render::{Scene, board_png};
use qipan::rules::Deal;
use qipan::rules::record::records;
use serde_json::{Value, json};

use super::run::{Folder, Ran, finish, utf16};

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

fn encoded(encoding: &'static Encoding, text: &str) -> Vec<u8> {
    let (bytes, _, has_unmappable) = encoding.encode(text);
    assert!(!has_unmappable, "{text}");
    bytes.into_owned()
}

fn replayed(bytes: impl AsRef<[u8]>) -> Ran {
    let folder = Folder::new();
    folder.write("game.pgn", bytes);
    folder.run("replay game.pgn")
}

/// The same game as [`BANQI`], with `<X>` wherever a record can hold free text.
const ANNOTATED: [&str; 14] = [
    "<TAGS> c2=R {<X>} $1 (a1=K {<X>} ) d2=p {<X>}(b1=k{<X>)}) c2-d2 {<X> (<X>)} *",
    "<TAGS> c2=R {<X>} (a1=K$2) += d2=p ; <X>\nc2-d2 *",
    "<TAGS> c2=R {<X> ; good} d2=p c2-d2 *",
    "<TAGS> c2=R {<X> [a1]} d2=p {<X> [%clk 0:01:00]} c2-d2 *",
    "[First \"<X>\"]\n[Second \"<X> <X>x\"]\n<TAGS>\n1. c2=R d2=p 2. c2-d2 *",
    "[First \"<X>\"][Second \"<X>\"] <TAGS> c2=R d2=p c2-d2 *",
    "[First \"<X>\\\"<X>\\\"\"]\n<TAGS> c2=R d2=p c2-d2 *",
    "<X> <X>\n<TAGS>\n{<X>} 1. c2=R {<X><X>}{<X>} d2=p {<X>}2. c2-d2 {<X>} *\n<X>",
    "<TAGS> c2=R {<X> a1=K} d2=p {<X>a1 <X> 3. b1=k?!} c2-d2 {<X>; <X>} *",
    "<TAGS> c2=R {<X>\n<X>\n\na1=K <X>\n} d2=p {<X>}\nc2-d2 *",
    "<TAGS> c2=R {<X>} d2=p ; <X>\nc2-d2 {<X>} ; <X>\n*",
    "<TAGS> c2=R {<X>} d2=p; <X>\nc2-d2 *",
    "<TAGS> c2=R {<X>} d2=p\n% <X>\nc2-d2 *",
    "<TAGS> c2=R {<X>} d2=p c2-d2\n[Event \"<X>\"]\n<TAGS> c2=R d2=p c2-d2 *",
];

/// For each ASCII mark that can be a trail byte, some characters that end in it.
fn characters_with_trail_bytes(encoding: &'static Encoding) -> Vec<String> {
    let decode = |bytes: [u8; 2]| {
        let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes)?;
        let is_one_character = text.chars().count() == 1 && encoding.encode(&text).0[..] == bytes;
        is_one_character.then(|| text.into_owned())
    };
    let with_trail = |trail| (0x81..0xff).filter_map(move |lead| decode([lead, trail])).step_by(16);
    b"\\[]{}@`|".iter().copied().flat_map(with_trail).collect()
}

#[test]
fn stray_bytes_in_names_and_comments_give_the_same_game() {
    // In Big5, 天 and 大 end in a byte that forms valid UTF-8 with the first byte of 功 or 開.
    for (encoding, words) in [
        (BIG5, ["成功", "天功", "許功蓋", "翻開", "天開局", "大開"].as_slice()),
        (SHIFT_JIS, &["ソ", "表", "本", "マス", "十段"]),
        (GBK, &["成功", "開局"]),
        (WINDOWS_1252, &["é", "Zoë Müller", "déjà"]),
    ] {
        let mut texts = characters_with_trail_bytes(encoding);
        texts.extend(words.iter().map(|&word| word.to_owned()));
        for record in ANNOTATED {
            let record = record.replace("<TAGS>", "[Game \"banqi\"]\n[Rules \"taiwanese\"]");
            let file: String =
                texts.iter().map(|text| record.replace("<X>", text) + "\n").collect();
            let said = replayed(encoded(encoding, &file)).ok();
            assert!(said == replayed(&file).ok(), "{}: {record}", encoding.name());
            assert!(
                said.lines().step_by(2).all(|line| line.ends_with("taiwanese, 3 steps, playing"))
            );
        }
    }
}

#[test]
fn a_record_that_fails_on_its_encoding_asks_for_utf8() {
    let utf16_unmarked = |text: &str, to_bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        text.encode_utf16().flat_map(to_bytes).collect()
    };
    for bytes in [
        encoded(WINDOWS_1252, &BANQI.replace("\"banqi\"", "“banqi”")),
        encoded(WINDOWS_1252, &BANQI.replace("c2-d2", "c2–d2")),
        encoded(WINDOWS_1252, &BANQI.replace('*', "½-½")),
        encoded(WINDOWS_1252, "\u{a0}[Rules \"taiwanese\"]\n[Game \"banqi\"] *"),
        encoded(WINDOWS_1252, "\u{a0}[Rules “taiwanese”]\n[Game \"banqi\"] *"),
        encoded(BIG5, &BANQI.replace("banqi", "暗棋")),
        encoded(BIG5, &BANQI.replace("taiwanese", "taiwanese，blind")),
        encoded(SHIFT_JIS, &BANQI.replace("c2=R", "ｃ２=R")),
        utf16_unmarked(BANQI, u16::to_le_bytes),
        utf16_unmarked(BANQI, u16::to_be_bytes),
        utf16_unmarked(&format!("Club night\r\n{BANQI}"), u16::to_le_bytes),
        [BANQI.into(), utf16_unmarked(HASAMI, u16::to_be_bytes)].concat(),
        [utf16(BANQI), HASAMI.into()].concat(),
        [utf16_unmarked(&format!("\u{feff}{BANQI}"), u16::to_be_bytes), HASAMI.into()].concat(),
    ] {
        replayed(bytes).fails(1, "Save the file as UTF-8.");
    }
}

/// Every arrangement of a comment, a step and a second comment, with and without trail bytes.
#[test]
fn a_doubtful_brace_never_gives_another_game() {
    let texts = ["不成", "翻開", "開局", "ok"];
    let shapes = [
        "{<A> <S>; <B>} d2=p c2-d2 *",
        "{<A> <S>; <B>}\nd2=p c2-d2 *",
        "{<A> <S> 1-0 <B>} d2=p c2-d2 *",
        "{<A> <S> *\n<B>} d2=p c2-d2 *",
        "{<A> <S>\n# <B>} d2=p c2-d2 *",
        "{<A>};<B> <S>\nd2=p c2-d2 *",
        "{<A>} d2=p ; <B> <S>\nc2-d2 *",
        "{<A>} d2=p ; <B> :-}\nc2-d2 *",
        "{<A>} d2=p\n% <B> <S>\nc2-d2 *",
        "{<A>} d2=p c2-d2 *\n<B> <S>",
    ];
    let expected = records(BANQI).next().unwrap().replay().unwrap();
    let mut refused = 0;
    for (shape, step) in shapes.iter().flat_map(|shape| [(shape, ""), (shape, "a1=K")]) {
        for (a, b) in texts.iter().flat_map(|a| texts.map(|b| (a, b))) {
            let steps = shape.replace("<A>", a).replace("<B>", b).replace("<S>", step);
            let bytes = encoded(BIG5, &BANQI.replace("d2=p 2. c2-d2 *", &steps));
            match records(&String::from_utf8_lossy(&bytes)).next().unwrap().replay() {
                Ok(game) => assert_eq!(game.steps(), expected.steps(), "{steps}"),
                Err(fault) => {
                    assert!(fault.to_string().ends_with("as UTF-8."), "{steps}: {fault}");
                    assert!(steps.contains("翻開") || steps.contains(":-}"), "{steps}");
                    refused += 1;
                }
            }
        }
    }
    assert!(refused > 0, "no case was in doubt");
}

#[test]
fn stray_bytes_are_not_blamed_for_another_fault() {
    for (record, cause) in [
        (ILLEGAL, "your opponent's"),
        ("[Game \"banki\"] *", "Did you mean `banqi`?"),
        ("[Game \"banqi\"] {成功} zz a1=K {翻開} *", "step 1"),
    ] {
        let ran = replayed(encoded(BIG5, &format!("[First \"成功\"]\n{record}")));
        ran.fails(1, cause);
        assert!(!ran.err.contains("UTF-8"), "{ran:?}");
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

#[cfg(target_os = "linux")]
#[test]
fn memory_does_not_grow_with_the_input() {
    use std::io::Write;
    use std::process::Stdio;

    let line = format!("{{{}}} {HASAMI}", "remark ".repeat(1500)).replace('\n', " ").repeat(100);
    for (bytes, mark) in [(line.clone().into_bytes(), 0), (utf16(&line), 2)] {
        let folder = Folder::new();
        let mut command = folder.command("replay - --json");
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
        let (mut input, status) =
            (child.stdin.take().unwrap(), format!("/proc/{}/status", child.id()));
        let peak_kilobytes = || -> usize {
            let status = std::fs::read_to_string(&status).unwrap();
            let (_, peak) = status.split_once("VmHWM:").unwrap();
            peak.split_whitespace().next().unwrap().parse().unwrap()
        };
        input.write_all(&bytes).unwrap();
        let at_first = peak_kilobytes();
        input.write_all(&bytes[mark..].repeat((12 << 20) / bytes.len())).unwrap();
        assert!(peak_kilobytes() < at_first + 4096);
        drop(input);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_file_past_the_limit_is_refused_before_it_is_read() {
    let folder = Folder::new();
    folder.write("huge.pgn", BANQI);
    let file = std::fs::File::options().append(true).open(folder.path("huge.pgn"));
    file.unwrap().set_len((256 << 20) + 1).unwrap();
    let ran = folder.run("replay huge.pgn");
    ran.fails(1, "limit of 256 MB");
    assert_eq!(ran.out, "");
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
