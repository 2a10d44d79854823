//! A member's data, as a file.

use super::common::{buttons, lines};
use crate::club::{Export, ExportPart};
use crate::discord::control::Control;
use crate::discord::message::{File, MAX_FILE_BYTES, Message, Row, Style};
use crate::words::{Language, phrase};

pub fn data(Export { part, bytes, is_gzip, next }: Export, language: Language) -> Message {
    if bytes.len() > MAX_FILE_BYTES {
        return lines(language, &[phrase!("privacy-too-large")]);
    }
    let (text, stem) = if part == ExportPart::FIRST && next.is_none() {
        (phrase!("privacy-exported"), "qipan-data".to_owned())
    } else {
        let text = phrase!("privacy-part", part = u32::from(part.number), more = next.is_some());
        (text, format!("qipan-data-{}", part.number))
    };
    let (text, name) = (language.say(&text), stem + if is_gzip { ".json.gz" } else { ".json" });
    let next =
        next.map(|part| (Control::Export(part), phrase!("button-next-part"), Style::Primary));
    Message {
        files: vec![File { name, alt: text.clone(), bytes }],
        rows: next.map(|next| Row::Buttons(buttons(language, [next]))).into_iter().collect(),
        ..Message::text(text)
    }
}
