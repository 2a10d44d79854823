use qipan::engine::Level;
use qipan::games::banqi::MgtpSession as Session;

use super::{UNTIMED, rng};

fn converse(exchanges: &[(&str, &str)]) {
    let mut session = Session::new(Level::new(6).unwrap(), Some(UNTIMED));
    for (request, reply) in exchanges {
        assert_eq!(session.reply(request, &mut rng(0)).unwrap(), *reply, "{request}");
    }
}

#[test]
fn their_squares_and_letters_are_translated() {
    converse(&[
        ("0 protocol_version", "=0 1.1.0"),
        ("3 known_command genmove", "=3 true"),
        ("11 flip b8 G", "=11"),
        ("11 flip c8 n", "=11"),
        ("9 num_moves_to_draw 180", "=9"),
        ("10 move b8 c8", "=10"),
        (
            "17 showboard",
            "=17 XXXXXXXX/XXXXXXXA/XXXXXXX1/XXXXXXXX b KAEERRHHCCPPPPPkaaeerrhccppppp",
        ),
    ]);
}

#[test]
fn a_board_can_be_set_up_for_either_side() {
    let board = format!("18 init_board G m - - {} X 0 0 0 0 0 0 0 0 0 0 0 0 0 1", "- ".repeat(27));
    converse(&[
        (&board, "=18"),
        ("17 showboard", "=17 X7/8/7e/7A r p"),
        ("10 move b8 a8", "?10"),
        ("17 showboard", "=17 X7/8/7e/7A r p"),
        ("12 genmove red", "=12 a8 b8"),
        ("10 move b8 c8", "=10"),
        ("17 showboard", "=17 X7/7e/8/7A r p"),
    ]);
}

#[test]
fn the_first_flip_decides_the_colours_whatever_genmove_was_told() {
    let mut session = Session::new(Level::new(1).unwrap(), Some(UNTIMED));
    let mut say = |request| session.reply(request, &mut rng(0)).unwrap();
    assert!(say("12 genmove black").starts_with("=12 "));
    let replies = ["11 flip a1 G", "11 flip a2 p", "10 move a1 a2"].map(&mut say);
    assert_eq!(replies, ["=11", "=11", "=10"]);
}

#[test]
fn bad_requests_are_refused_and_change_nothing() {
    converse(&[
        ("10 move a1 a2", "?10"),
        ("11 flip e1 G", "?11"),
        ("11 flip a1 é", "?11"),
        ("12 genmove green", "?12"),
        ("16 time_left red soon", "?16"),
        ("18 init_board X X", "?18"),
        ("99 dance", "?99"),
        ("7", "?7"),
        ("11 flip a1 K", "=11"),
        ("11 flip a2 K", "?11"),
    ]);
}

#[test]
fn the_id_decides_whatever_the_name() {
    converse(&[
        ("15 time_setting 900000", "=15"),
        ("1 engine_name", "=1 qipan"),
        ("11 reveal a1 K", "=11"),
        ("10 flip a2 p", "?10"),
        ("name", "= qipan"),
        ("40 name", "=40 qipan"),
    ]);
}

#[test]
fn a_board_may_count_its_face_down_pieces_or_its_living_ones() {
    let board = |counts| format!("18 init_board G p - - {} X {counts}", "- ".repeat(27));
    let shown = ("17 showboard", "=17 X7/8/7p/7A r p");
    converse(&[(&board("0 0 0 0 0 0 0 0 0 0 0 0 0 1"), "=18"), shown]);
    converse(&[
        (&board("0 1 0 0 0 0 0 0 0 0 0 0 0 2"), "=18"),
        shown,
        (&board("1 0 0 0 0 0 0 0 0 0 0 0 0 2"), "?18"),
        (&board("0 1 0 0 0 0 0 0 0 0 0 0 0 3"), "?18"),
        shown,
    ]);
}
