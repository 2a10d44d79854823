//! The games in a file that a member uploads to step through.

use super::play::MAX_STEPS;
use super::stored::unreadable;
use super::{Caller, Club, Ending, Result, UploadKey, random_key};
use crate::rules::record::{Fault, Record, missing_game_tag, records, result_token};
use crate::rules::{Game, Rules, Seat};
use crate::store::UploadRow;
use crate::textfile::has_stray_bytes;
use crate::words::{Phrase, phrase};

/// Several times the longest game.
pub const MAX_UPLOAD_BYTES: u32 = 256 << 10;
/// More than fit in that, unless they have hardly a step.
const MAX_GAMES: usize = 1000;
/// Holds a game's place in its file. Without it, the game is the first.
const NUMBER_TAG: &str = "Round";

/// Longer than any name on Discord.
const LONGEST_TAG: usize = 64;

/// The records of a file's good games, with nothing but their rules, steps, places, players and
/// results.
pub struct Upload(String);

pub struct UploadedGame {
    /// Its place in the file, from 1.
    pub number: u32,
    pub rules: Rules,
    pub steps: usize,
}

/// One game of an upload, to replay.
pub struct UploadedRecord {
    pub game: Game,
    /// As the file has them, by seat.
    pub names: [Option<String>; 2],
    /// What its tags claim, for a game that the rules did not end. A draw has no winner.
    pub winner: Option<Seat>,
    pub has_result: bool,
    pub ending: Option<Ending>,
}

fn playable(record: &Record) -> std::result::Result<Game, Fault> {
    if record.step_count() > MAX_STEPS {
        let reason = phrase!("record-too-many-steps", limit = MAX_STEPS);
        return Err(Fault { line: record.line(), step: None, reason });
    }
    record.replay()
}

impl Upload {
    /// With it come the number and the fault of each bad game. At least one game must be good.
    pub fn read(text: &str) -> std::result::Result<(Self, Vec<(u32, Fault)>), Phrase> {
        let (mut good, mut bad) = (String::new(), Vec::new());
        for (record, number) in records(text).zip(1..) {
            if number as usize > MAX_GAMES {
                return Err(phrase!("upload-too-many-games", limit = MAX_GAMES));
            }
            match playable(&record) {
                Ok(game) => {
                    let mut kept = Record::of(&game);
                    for tag in ["First", "Second", "Result", "Termination"] {
                        let value = record.tag(tag).filter(|it| *it != "?" && !has_stray_bytes(it));
                        if let Some(value) = value {
                            kept.set_tag(tag, value.chars().take(LONGEST_TAG).collect::<String>());
                        }
                    }
                    if number > 1 {
                        kept.set_tag(NUMBER_TAG, number);
                    }
                    good.push_str(&kept.to_string());
                }
                Err(fault) => bad.push((number, fault)),
            }
        }
        if good.is_empty() {
            let (_, Fault { line, reason, .. }) =
                bad.into_iter().next().ok_or_else(missing_game_tag)?;
            return Err(phrase!("upload-fault", line = line, reason = reason));
        }
        Ok((Self(good), bad))
    }

    fn records(&self) -> impl Iterator<Item = (u32, Record)> {
        let number = |record: &Record| record.tag(NUMBER_TAG)?.parse().ok();
        records(&self.0).map(move |record| (number(&record).unwrap_or(1), record))
    }

    pub fn games(&self) -> Result<Vec<UploadedGame>> {
        let describe = |(number, record): (u32, Record)| {
            let rules = record.rules().map_err(unreadable)?;
            Ok(UploadedGame { number, rules, steps: record.step_count() })
        };
        self.records().map(describe).collect()
    }

    pub fn game(&self, number: u32) -> Result<UploadedRecord> {
        let found = self.records().find(|(place, _)| *place == number);
        let (_, record) = found.ok_or_else(|| phrase!("control-unknown"))?;
        let claims = |winner| {
            record.tag("Result").is_some_and(|it| it.replace('½', "1/2") == result_token(winner))
        };
        let winner = Seat::BOTH.into_iter().find(|seat| claims(Some(*seat)));
        Ok(UploadedRecord {
            game: record.replay().map_err(unreadable)?,
            names: ["First", "Second"].map(|tag| record.tag(tag).map(str::to_owned)),
            winner,
            has_result: claims(winner),
            ending: record.tag("Termination").and_then(|it| it.to_lowercase().parse().ok()),
        })
    }
}

impl Club {
    /// Keeps an upload in place of the caller's last.
    pub async fn upload(&self, caller: Caller, upload: &Upload) -> Result<UploadKey> {
        let (record, key) = (upload.0.clone(), UploadKey(random_key()));
        let mut tx = self.write_for_caller(caller).await?;
        tx.put(&UploadRow { member: caller.member, guild: caller.guild, key, record }).await?;
        tx.commit().await?;
        Ok(key)
    }

    pub async fn uploaded(&self, caller: Caller, key: UploadKey) -> Result<Upload> {
        let row = self.store.read().await?.upload(caller.guild, caller.member).await?;
        let row = row.filter(|row| row.key == key).ok_or_else(|| phrase!("upload-replaced"))?;
        Ok(Upload(row.record))
    }
}
