//! Lays every legal step out as buttons and menus, within four rows of 5 buttons or 25 options.

use crate::club::Pick;
use crate::discord::control::{Action, Control};
use crate::discord::message::{
    BUTTONS_PER_ROW, Button, MAX_ROWS, MenuOption, OPTIONS_PER_MENU, Row, Style,
};
use crate::rules::{Game, Square, Step};
use crate::words::{Language, Phrase, phrase};

/// The last row is kept for Back, Resign and the like.
const ROWS: usize = MAX_ROWS - 1;
const TARGETS_PER_PAGE: usize = ROWS * OPTIONS_PER_MENU;

/// A step or a piece, before it is laid out as a button or a menu option.
struct StepOption {
    action: Action,
    label: String,
    captures: bool,
    /// Where it stands in the list, for telling several menus apart.
    square: Square,
}

/// Choices of one kind, which share rows.
struct Group {
    prompt: Phrase,
    choices: Vec<StepOption>,
    /// A button takes one tap and leaves the board in view, but only a few long ones fit a phone.
    max_buttons: usize,
}

impl Group {
    const fn rows_as_menus(&self) -> usize {
        self.choices.len().div_ceil(OPTIONS_PER_MENU)
    }
}

/// The rows of choices, and the buttons that belong at the start of the last row.
pub fn lay_out(
    game: &Game,
    pick: Option<Pick>,
    language: Language,
    control: &dyn Fn(Action) -> Control,
) -> (Vec<Row>, Vec<Button>) {
    let mut legal = game.legal();
    legal.sort_unstable();
    let mut extras = Vec::new();
    let groups = match pick {
        Some(pick) => vec![picked_targets(game, pick, language, &mut extras)],
        None => whole_turn(game, &legal, language),
    };
    if legal.contains(&Step::Stop) {
        extras.push((Action::Step(Step::Stop), game.position().label(Step::Stop)));
    }

    let mut rows = Vec::new();
    let mut spare_rows = ROWS - groups.iter().map(Group::rows_as_menus).sum::<usize>();
    for group in groups.into_iter().filter(|group| !group.choices.is_empty()) {
        let extra_rows = group.choices.len().div_ceil(BUTTONS_PER_ROW) - group.rows_as_menus();
        if group.choices.len() <= group.max_buttons && extra_rows <= spare_rows {
            spare_rows -= extra_rows;
            add_buttons(&mut rows, &group, control);
        } else {
            add_menus(&mut rows, &group, language, control);
        }
    }
    let button = |(action, label)| Button::new(control(action), language.say(&label), Style::Plain);
    (rows, extras.into_iter().map(button).collect())
}

fn picked_targets(
    game: &Game,
    pick: Pick,
    language: Language,
    extras: &mut Vec<(Action, Phrase)>,
) -> Group {
    let targets = game.targets(pick.square);
    let pages = targets.len().div_ceil(TARGETS_PER_PAGE).max(1);
    let page = usize::from(pick.page) % pages;
    extras.push((Action::Unpick, phrase!("button-back")));
    if pages > 1 {
        let next = Pick { page: ((page + 1) % pages) as u8, ..pick };
        extras.push((
            Action::Pick(next),
            phrase!("button-more-targets", page = page + 1, pages = pages),
        ));
    }
    let choice = |to: Square| {
        let step = Step::Move { from: pick.square, to };
        let captures = game.position().captures(step);
        let label = language.say(&phrase!("label-target", square = to, captures = captures));
        StepOption { action: Action::Step(step), label, captures: captures > 0, square: to }
    };
    let choices = targets
        .into_iter()
        .skip(page * TARGETS_PER_PAGE)
        .take(TARGETS_PER_PAGE)
        .map(choice)
        .collect();
    Group { prompt: phrase!("menu-target"), choices, max_buttons: usize::MAX }
}

fn whole_turn(game: &Game, legal: &[Step], language: Language) -> Vec<Group> {
    let position = game.position();
    let (mut flips, mut moves) = (Vec::new(), Vec::new());
    for &step in legal {
        match step {
            Step::Flip(square) => {
                flips.push(StepOption {
                    action: Action::Step(step),
                    label: square.to_string(),
                    captures: false,
                    square,
                });
            }
            Step::Move { from, .. } => moves.push((from, step, position.captures(step) > 0)),
            Step::Stop => {}
        }
    }
    let flips =
        Group { prompt: phrase!("menu-flip"), choices: flips, max_buttons: 2 * BUTTONS_PER_ROW };
    let fits_directly = moves.len().div_ceil(OPTIONS_PER_MENU) + flips.rows_as_menus() <= ROWS;
    let moves = if fits_directly && !game.rules().game().picks_piece_first() {
        moves.sort_by_key(|(_, _, captures)| !captures);
        let choice = |(square, step, captures)| StepOption {
            action: Action::Step(step),
            label: language.say(&position.label(step)),
            captures,
            square,
        };
        Group {
            prompt: phrase!("menu-move"),
            choices: moves.into_iter().map(choice).collect(),
            max_buttons: 4,
        }
    } else {
        moves.dedup_by_key(|(from, ..)| *from);
        let choice = |(square, ..): (Square, _, _)| StepOption {
            action: Action::Pick(Pick { square, page: 0 }),
            label: square.to_string(),
            captures: false,
            square,
        };
        Group {
            prompt: phrase!("menu-piece"),
            choices: moves.into_iter().map(choice).collect(),
            max_buttons: usize::MAX,
        }
    };
    vec![moves, flips]
}

fn add_buttons(rows: &mut Vec<Row>, group: &Group, control: &dyn Fn(Action) -> Control) {
    let button = |choice: &StepOption| {
        // Flips are green, like the backs of the pieces.
        let style = match choice.action {
            _ if choice.captures => Style::Danger,
            Action::Step(Step::Flip(_)) => Style::Success,
            _ => Style::Primary,
        };
        Button::new(control(choice.action), choice.label.clone(), style)
    };
    rows.extend(
        group
            .choices
            .chunks(BUTTONS_PER_ROW)
            .map(|row| Row::Buttons(row.iter().map(button).collect())),
    );
}

fn add_menus(
    rows: &mut Vec<Row>,
    group: &Group,
    language: Language,
    control: &dyn Fn(Action) -> Control,
) {
    let menus = group.rows_as_menus();
    let is_in_order = group.choices.is_sorted_by_key(|choice| choice.square);
    for (index, part) in group.choices.chunks(group.choices.len().div_ceil(menus)).enumerate() {
        let prompt = group.prompt.clone();
        let placeholder = match (menus, is_in_order) {
            (1, _) => prompt,
            (_, true) => phrase!(
                "menu-span",
                prompt = prompt,
                first = part[0].square,
                last = part[part.len() - 1].square
            ),
            (_, false) => phrase!("menu-part", prompt = prompt, part = index + 1, parts = menus),
        };
        let option = |choice: &StepOption| MenuOption {
            label: choice.label.clone(),
            value: choice.action.to_string(),
            description: None,
        };
        rows.push(Row::Menu {
            control: control(Action::Menu(rows.len() as u8)),
            placeholder: language.say(&placeholder),
            options: part.iter().map(option).collect(),
        });
    }
}
