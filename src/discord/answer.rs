//! Answers every interaction within Discord's three seconds, whatever its handler does.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::time::Instant;

use futures_util::FutureExt;
use serde_json::json;
use tokio::time::timeout;

use super::autocomplete::Choice;
use super::message::{Form, Message, link_to};
use super::monitor::count_error;
use super::rest::{Failure, Posted, Ticket};
use super::{Bot, views};
use crate::club::{Error, Result, Shown, Table};
use crate::store;
use crate::timing::TIMING;
use crate::words::{Language, Phrase, phrase};

const NEW_MESSAGE: u8 = 4;
const DEFERRED: u8 = 5;
const UPDATE: u8 = 7;
const CHOICES: u8 = 8;

pub enum Reply {
    Private(Message),
    Public(Message),
    /// Replaces the message that was tapped.
    Update(Message),
    /// Shows a table that has changed: in place if it has a live message, else in a new one.
    Table(Box<Table>),
    Choices(Vec<Choice>),
}

impl From<Table> for Reply {
    fn from(table: Table) -> Self {
        Self::Table(Box::new(table))
    }
}

/// A reply that is drawn and ready to send.
struct Answer {
    kind: u8,
    form: Form,
    message: Message,
    table: Option<Box<Table>>,
}

/// What a member is told of an error. The cause of an internal one goes to the log alone.
fn excuse(error: Error) -> Phrase {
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

async fn guarded<T>(work: impl Future<Output = Result<T>>) -> std::result::Result<T, Phrase> {
    let Ok(outcome) = AssertUnwindSafe(work).catch_unwind().await else {
        tracing::error!("a handler panicked");
        count_error("panic");
        return Err(phrase!("error-internal"));
    };
    outcome.map_err(excuse)
}

async fn prepare(
    bot: &Bot,
    language: Language,
    work: impl Future<Output = Result<Reply>>,
) -> Answer {
    let plain = |kind, form, message| Answer { kind, form, message, table: None };
    let drawn = async {
        Ok(match work.await? {
            Reply::Private(message) => plain(NEW_MESSAGE, Form::Private, message),
            Reply::Public(message) => plain(NEW_MESSAGE, Form::Public, message),
            Reply::Update(message) => plain(UPDATE, Form::Edit, message),
            Reply::Table(table) => {
                let (kind, form) = if table.message.is_some() {
                    (UPDATE, Form::Edit)
                } else {
                    (NEW_MESSAGE, Form::Public)
                };
                let (message, table) =
                    bot.painters.run(move || (views::table(&table), Some(table))).await;
                Answer { kind, form, message, table }
            }
            Reply::Choices(_) => return Err(phrase!("error-internal").into()),
        })
    };
    let refusal = |reason| plain(NEW_MESSAGE, Form::Private, Message::text(language.say(&reason)));
    guarded(drawn).await.unwrap_or_else(refusal)
}

pub async fn in_time(
    bot: &Bot,
    ticket: &Ticket,
    language: Language,
    work: impl Future<Output = Result<Reply>>,
) {
    let arrived = ticket.arrived;
    let mut answer = pin!(prepare(bot, language, work));
    if let Ok(answer) =
        timeout(TIMING.defer_after.duration().saturating_sub(arrived.elapsed()), &mut answer).await
    {
        return directly(bot, ticket, answer, arrived).await;
    }
    // The work goes on meanwhile: it may be holding the database's one writer.
    let defer = async {
        let deferral =
            bot.rest.answer(ticket, (DEFERRED, &json!({ "flags": 64 }), &[]), false).await;
        record(arrived, deferral.as_ref().err());
    };
    let finish = async {
        let Answer { message, table, .. } = answer.await;
        let Some(table) = table else { return message };
        note(bot, &table, Shown::Missed).await;
        Message::text(language.say(&phrase!(
            "answer-follows",
            table = table.number,
            link = link_to(&table)
        )))
    };
    let ((), message) = tokio::join!(defer, finish);
    if let Err(failure) = bot.rest.edit_answer(ticket, &message).await {
        report(&failure);
    }
}

async fn directly(bot: &Bot, ticket: &Ticket, answer: Answer, arrived: Instant) {
    let Answer { kind, form, message, table } = answer;
    let is_new_board = table.is_some() && kind == NEW_MESSAGE;
    let json = message.json(&form);
    let attempt = || bot.rest.answer(ticket, (kind, &json, &message.files), is_new_board);
    let mut sent = attempt().await;
    // Safe to repeat: Discord takes only one first answer.
    if sent.as_ref().is_err_and(Failure::is_passing)
        && arrived.elapsed() < TIMING.defer_after.duration()
    {
        sent = attempt().await;
    }
    record(arrived, sent.as_ref().err());
    let Some(table) = table else { return };
    let shown = match sent {
        Ok(Some(posted)) => Shown::Posted(posted.id()),
        // Whatever went wrong, the board may be there; a second one would be clutter.
        _ if is_new_board && may_have_landed(&sent) => {
            let posted =
                bot.rest.read_answer(ticket).await.ok().filter(|posted| !posted.is_private());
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
        bot.receipts.keep(message, ticket);
    }
    note(bot, &table, shown).await;
}

fn may_have_landed(sent: &std::result::Result<Option<Posted>, Failure>) -> bool {
    const ALREADY_ANSWERED: u32 = 40060;
    sent.as_ref()
        .err()
        .is_none_or(|failure| failure.is_passing() || failure.code() == ALREADY_ANSWERED)
}

/// Autocomplete cannot be deferred, and has no way to say no but an empty list.
pub async fn with_choices(bot: &Bot, ticket: &Ticket, work: impl Future<Output = Result<Reply>>) {
    let arrived = ticket.arrived;
    let choices = match timeout(
        TIMING.defer_after.duration().saturating_sub(arrived.elapsed()),
        guarded(work),
    )
    .await
    {
        Ok(Ok(Reply::Choices(choices))) => choices,
        _ => Vec::new(),
    };
    let sent = bot.rest.answer(ticket, (CHOICES, &json!({ "choices": choices }), &[]), false).await;
    record(arrived, sent.as_ref().err());
}

async fn note(bot: &Bot, table: &Table, shown: Shown) {
    if let Err(error) = bot.club.note_shown(table, shown).await {
        tracing::warn!(%error, "could not note a delivery, so the outbox will repeat it");
    }
}

fn record(arrived: Instant, failure: Option<&Failure>) {
    metrics::histogram!("qipan_answer_seconds").record(arrived.elapsed());
    failure.into_iter().for_each(report);
}

fn report(failure: &Failure) {
    tracing::warn!(%failure, "an answer did not get through");
    count_error("discord");
}
