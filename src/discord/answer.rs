//! Answers every interaction within Discord's three seconds, whatever its handler does.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::time::Instant;

use futures_util::FutureExt;
use serde_json::json;
use tokio::time::timeout;

use super::bot::Bot;
use super::message::{Message, SendMode, link_to};
use super::reply::Reply;
use super::rest::{InteractionToken, Posted, RestError};
use super::views;
use crate::club::{Error, Result, Shown, Table};
use crate::store;
use crate::telemetry::count_error;
use crate::timing::TIMING;
use crate::words::{Language, Phrase, phrase};

const NEW_MESSAGE: u8 = 4;
const DEFERRED: u8 = 5;
const UPDATE: u8 = 7;
const SUGGESTIONS: u8 = 8;

/// A reply that is drawn and ready to send.
struct Answer {
    kind: u8,
    mode: SendMode,
    message: Message,
    table: Option<Box<Table>>,
}

/// What a member is told of an error. The cause of an internal one goes to the log alone.
fn error_message(error: Error) -> Phrase {
    let error = match error {
        Error::Refused(reason) => return reason,
        Error::Store(error) => error,
    };
    tracing::error!(%error, "could not serve a member");
    count_error("database");
    match error {
        store::Error::Unreadable(_) => phrase!("error-unreadable"),
        _ => phrase!("error-try-again"),
    }
}

async fn catch_errors<T>(work: impl Future<Output = Result<T>>) -> std::result::Result<T, Phrase> {
    let Ok(outcome) = AssertUnwindSafe(work).catch_unwind().await else {
        tracing::error!("a handler panicked");
        count_error("panic");
        return Err(phrase!("error-internal"));
    };
    outcome.map_err(error_message)
}

async fn prepare(
    bot: &Bot,
    language: Language,
    work: impl Future<Output = Result<Reply>>,
) -> Answer {
    let plain = |kind, mode, message| Answer { kind, mode, message, table: None };
    let drawn = async {
        Ok(match work.await? {
            Reply::Private(message) => plain(NEW_MESSAGE, SendMode::Private, message),
            Reply::Public(message) => plain(NEW_MESSAGE, SendMode::Public, message),
            Reply::Update(message) => plain(UPDATE, SendMode::Edit, message),
            Reply::Table(table) => {
                let (kind, mode) = if table.message.is_some() {
                    (UPDATE, SendMode::Edit)
                } else {
                    (NEW_MESSAGE, SendMode::Public)
                };
                let (message, table) =
                    bot.render_pool.run(move || (views::table(&table), Some(table))).await;
                Answer { kind, mode, message, table }
            }
            Reply::Suggestions(_) => return Err(phrase!("error-internal").into()),
        })
    };
    let refusal =
        |reason| plain(NEW_MESSAGE, SendMode::Private, Message::text(language.say(&reason)));
    catch_errors(drawn).await.unwrap_or_else(refusal)
}

pub async fn in_time(
    bot: &Bot,
    token: &InteractionToken,
    language: Language,
    work: impl Future<Output = Result<Reply>>,
) {
    let arrived = token.arrived;
    let mut answer = pin!(prepare(bot, language, work));
    if let Ok(answer) =
        timeout(TIMING.defer_after.duration().saturating_sub(arrived.elapsed()), &mut answer).await
    {
        return answer_directly(bot, token, answer, arrived).await;
    }
    // The work goes on meanwhile: it may be holding the database's one writer.
    let defer = async {
        let deferral =
            bot.rest.answer(token, (DEFERRED, &json!({ "flags": 64 }), &[]), false).await;
        record_answer(arrived, deferral.as_ref().err());
    };
    let finish = async {
        let Answer { message, table, .. } = answer.await;
        let Some(table) = table else { return message };
        record_shown(bot, &table, Shown::Missed).await;
        Message::text(language.say(&phrase!(
            "answer-follows",
            table = table.number,
            link = link_to(&table)
        )))
    };
    let ((), message) = tokio::join!(defer, finish);
    if let Err(failure) = bot.rest.edit_answer(token, &message).await {
        log_failure(&failure);
    }
}

async fn answer_directly(bot: &Bot, token: &InteractionToken, answer: Answer, arrived: Instant) {
    let Answer { kind, mode, message, table } = answer;
    let is_new_board = table.is_some() && kind == NEW_MESSAGE;
    let json = message.json(&mode);
    let attempt = || bot.rest.answer(token, (kind, &json, &message.files), is_new_board);
    let mut sent = attempt().await;
    // Safe to repeat: Discord takes only one first answer.
    if sent.as_ref().is_err_and(RestError::is_transient)
        && arrived.elapsed() < TIMING.defer_after.duration()
    {
        sent = attempt().await;
    }
    record_answer(arrived, sent.as_ref().err());
    let Some(table) = table else { return };
    let shown = match sent {
        Ok(Some(posted)) => Shown::Posted(posted.id()),
        // The board may be there despite the error, so look before the outbox posts a second.
        _ if is_new_board && may_have_been_posted(&sent) => {
            let posted =
                bot.rest.read_answer(token).await.ok().filter(|posted| !posted.is_private());
            posted.map_or(Shown::Missed, |posted| Shown::Posted(posted.id()))
        }
        Ok(None) => Shown::InPlace,
        Err(_) => Shown::Missed,
    };
    let live = match shown {
        Shown::Posted(message) => Some(message),
        Shown::InPlace => table.message,
        Shown::MessageLost | Shown::Missed => None,
    };
    if let Some(message) = live.filter(|_| table.awaits_computer()) {
        bot.answer_tokens.keep(message, token);
    }
    record_shown(bot, &table, shown).await;
}

fn may_have_been_posted(sent: &std::result::Result<Option<Posted>, RestError>) -> bool {
    const ALREADY_ANSWERED: u32 = 40060;
    sent.as_ref()
        .err()
        .is_none_or(|failure| failure.is_transient() || failure.code() == ALREADY_ANSWERED)
}

/// Autocomplete cannot be deferred, and can only refuse with an empty list.
pub async fn with_suggestions(
    bot: &Bot,
    token: &InteractionToken,
    work: impl Future<Output = Result<Reply>>,
) {
    let arrived = token.arrived;
    let choices = match timeout(
        TIMING.defer_after.duration().saturating_sub(arrived.elapsed()),
        catch_errors(work),
    )
    .await
    {
        Ok(Ok(Reply::Suggestions(choices))) => choices,
        _ => Vec::new(),
    };
    let sent =
        bot.rest.answer(token, (SUGGESTIONS, &json!({ "choices": choices }), &[]), false).await;
    record_answer(arrived, sent.as_ref().err());
}

async fn record_shown(bot: &Bot, table: &Table, shown: Shown) {
    if let Err(error) = bot.club.record_shown(table, shown).await {
        tracing::warn!(%error, "could not note a delivery, so the outbox will repeat it");
    }
}

fn record_answer(arrived: Instant, failure: Option<&RestError>) {
    metrics::histogram!("qipan_answer_seconds").record(arrived.elapsed());
    failure.into_iter().for_each(log_failure);
}

fn log_failure(failure: &RestError) {
    tracing::warn!(%failure, "an answer did not get through");
    count_error("discord");
}
