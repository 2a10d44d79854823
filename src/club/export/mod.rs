//! Hands a member all that is kept about them, as JSON. One game is in memory at a time, and games
//! that do not fit one file follow in further parts, each of which is JSON by itself.

mod file;

use std::sync::Arc;

use bytes::Bytes;
use serde_json::{Map, Value, json};
use tokio::sync::{Mutex, OwnedMutexGuard};

use self::file::BoundedFile;
use super::privacy::unless_damaged;
use super::{Club, Lane, MemberId, Millis, Period, Result, Table, TableId};
use crate::store::StoredGame;
use crate::workers::{Workers, lower_priority};

/// One is served, and the rest wait.
const MAX_MEMBERS: usize = 16;

pub(super) struct Exports {
    lane: Lane,
    worker: Workers<()>,
    /// One file is in memory at a time, from its first byte until it has been sent.
    memory: Arc<Mutex<()>>,
}

impl Default for Exports {
    fn default() -> Self {
        Self {
            lane: Lane::new(1, MAX_MEMBERS),
            worker: Workers::new(1, lower_priority),
            memory: Arc::default(),
        }
    }
}

/// Where a file of an export begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExportPart {
    /// Counted from 1.
    pub number: u16,
    /// The last game of the part before.
    pub after: TableId,
}

impl ExportPart {
    pub const FIRST: Self = Self { number: 1, after: TableId(0) };
}

pub struct Export {
    pub part: ExportPart,
    /// The next export waits until these are dropped.
    pub bytes: Bytes,
    pub is_gzip: bool,
    pub next: Option<ExportPart>,
}

struct HeldFile {
    bytes: Vec<u8>,
    _memory: OwnedMutexGuard<()>,
}

impl AsRef<[u8]> for HeldFile {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

/// Running games show only what their players can see.
fn game_json(table: &Table, member: MemberId) -> Value {
    let step_times: Vec<_> = table.step_times.iter().map(Millis::to_string).collect();
    json!({
        "guild_id": table.guild.in_links(),
        "channel_id": table.channel.to_string(),
        "table": table.number,
        "opened_at": table.opened_at,
        "started_at": table.started_at(),
        "ended_at": table.ended_at(),
        "seen_at": table.seat_of(member).and_then(|seat| table.seated(seat).seen_at),
        "step_times": step_times.join(" "),
        "rating": table.rating_change(member).map(|change| change.rating),
        "record": table.record([None, None]).to_string(),
    })
}

/// Indented to stand at this depth. A string holds no line break, since JSON escapes them.
fn nested(value: &Value, depth: usize) -> String {
    format!("{value:#}").replace('\n', &format!("\n{}", "  ".repeat(depth)))
}

/// A JSON object whose last member, `games`, is still open.
struct Document {
    file: BoundedFile,
    has_games: bool,
}

impl Document {
    fn new(data: Map<String, Value>, max_bytes: usize) -> Self {
        let mut file = BoundedFile::new(max_bytes);
        file.write("{");
        for (name, value) in data {
            file.write(&format!("\n  \"{name}\": {},", nested(&value, 1)));
        }
        file.write("\n  \"games\": [");
        Self { file, has_games: false }
    }

    fn with_game(mut self, game: StoredGame, member: MemberId) -> Self {
        let report = |error: &_| tracing::error!(%error, "skipped a game");
        if let Ok(table) = Table::try_from(game).inspect_err(report) {
            let comma = if self.has_games { "," } else { "" };
            self.file.write(&format!("{comma}\n    {}", nested(&game_json(&table, member), 2)));
            self.has_games = true;
        }
        self
    }

    fn finish(mut self) -> (Vec<u8>, bool) {
        self.file.write("\n  ]\n}\n");
        self.file.finish()
    }
}

impl Club {
    /// A member's data in every server, or as much from `part` on as fits `max_bytes`.
    pub async fn export(
        &self,
        member: MemberId,
        part: ExportPart,
        max_bytes: usize,
    ) -> Result<Export> {
        let Exports { lane, worker, memory } = &*self.exports;
        let _ticket = lane.enter(member).await?;
        let memory = Arc::clone(memory).lock_owned().await;
        let mut data = Map::new();
        if part == ExportPart::FIRST {
            let today = Period::Day.window(self.clock.now()).since;
            data = self.store.read().await?.data_of(member, today).await?;
        }
        data.insert("member_id".to_owned(), member.to_string().into());
        let mut document = worker.run(move |()| Document::new(data, max_bytes)).await;
        let mut after = part.after;
        let next = 'pages: loop {
            let ids = self.store.read().await?.game_ids_after(member, after).await?;
            if ids.is_empty() {
                break None;
            }
            for id in ids {
                if document.file.is_full() {
                    break 'pages Some(ExportPart { number: part.number.saturating_add(1), after });
                }
                let game = self.store.read().await?.game_by_id(id).await;
                if let Some(game) = unless_damaged(game.map_err(Into::into))? {
                    document = worker.run(move |()| document.with_game(game, member)).await;
                }
                after = id;
            }
        };
        let (bytes, is_gzip) = worker.run(|()| document.finish()).await;
        let bytes = Bytes::from_owner(HeldFile { bytes, _memory: memory });
        Ok(Export { part, bytes, is_gzip, next })
    }
}
