//! The games of an uploaded file, to choose one from.

use super::common::{lines, paging};
use crate::club::{UploadKey, UploadedGame};
use crate::discord::control::Control;
use crate::discord::message::{MenuOption, Message, OPTIONS_PER_MENU, Row, clip};
use crate::rules::record::Fault;
use crate::words::{Language, Phrase, phrase};

/// A line for each of the first bad games, and one that counts the rest.
pub fn upload_faults(faults: Vec<(u32, Fault)>) -> Vec<Phrase> {
    const SHOWN: usize = 3;
    let unshown = faults.len().saturating_sub(SHOWN);
    let line = |(number, Fault { line, reason, .. })| {
        phrase!("upload-bad-game", number = number, line = line, reason = reason)
    };
    let rest = (unshown > 0).then(|| phrase!("upload-more-bad-games", count = unshown));
    faults.into_iter().take(SHOWN).map(line).chain(rest).collect()
}

pub fn upload_games(
    games: &[UploadedGame],
    key: UploadKey,
    page: u32,
    faults: Vec<Phrase>,
    language: Language,
) -> Message {
    let pages: Vec<_> = games.chunks(OPTIONS_PER_MENU).collect();
    let page = (page as usize).min(pages.len().saturating_sub(1));
    let menu = |control, placeholder: Phrase, options| Row::Menu {
        control,
        placeholder: language.say(&placeholder),
        options,
    };
    let game_option = |&UploadedGame { number, rules, steps }: &UploadedGame| {
        let (game, rules) = (rules.game().name(), rules.name());
        let about = phrase!("upload-game-about", game = game, steps = steps, rules = rules);
        MenuOption {
            label: language.say(&phrase!("upload-game", number = number)),
            value: number.to_string(),
            description: Some(clip(language.say(&about), 100)),
        }
    };
    let page_option = |(page, games): (usize, &&[UploadedGame])| {
        let (first, last) = (games[0].number, games[games.len() - 1].number);
        let label = language.say(&phrase!("upload-page", first = first, last = last));
        MenuOption { label, value: page.to_string(), description: None }
    };

    let options = games.iter().skip(page * OPTIONS_PER_MENU).take(OPTIONS_PER_MENU);
    let options = options.map(game_option).collect();
    let mut rows = vec![menu(Control::UploadGame { key }, phrase!("menu-upload-game"), options)];
    let turn_to = |page| Control::UploadPage { key, page: Some(page) };
    rows.extend(paging(language, page as u32, page + 1 < pages.len(), turn_to));
    if pages.len() > 2 {
        let stride = pages.len().div_ceil(OPTIONS_PER_MENU);
        let options = pages.iter().enumerate().step_by(stride).map(page_option).collect();
        let control = Control::UploadPage { key, page: None };
        rows.push(menu(control, phrase!("menu-upload-page"), options));
    }
    let text = [vec![phrase!("upload-choose", count = games.len())], faults].concat();
    Message { rows, ..lines(language, &text) }
}
