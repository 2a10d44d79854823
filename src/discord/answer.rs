//! Answers every interaction within Discord's three seconds, whatever its handler does.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::time::Instant;

use futures_util::FutureExt;
use serde_json::json;
use tokio::time::timeout;

use super::bot::Bot;
use super::followers::Subscription;
use super::message::{Message, SendMode};
use super::reply::{Card, Followed, Reply};
use super::rest::{InteractionToken, Posted, ResponseKind, RestError};
use super::views;
use crate::club::{Error, MessageId, Result, Revision, Shown, Table, Tournament};
use crate::store;
use crate::telemetry::{count_error, log_background};
use crate::timing::TIMING;
use crate::words::{Language, Phrase, phrase};

/// A reply that is drawn and ready to send.
struct Answer {
    kind: ResponseKind,
    mode: SendMode,
    message: Message,
    table: Option<Box<Table>>,
    /// It is to be this tournament's card.
    card_of: Option<Box<Tournament>>,
    sequel: Sequel,
}

/// What follows an answer that got through.
#[derive(Default)]
struct Sequel {
    subscription: Option<Subscription>,
    note: Option<Message>,
}

impl Answer {
    fn new(mode: SendMode, message: Message) -> Self {
        let kind =
            if mode == SendMode::Edit { ResponseKind::Update } else { ResponseKind::NewMessage };
        Self { kind, mode, message, table: None, card_of: None, sequel: Sequel::default() }
    }

    /// Whether its files might still be on their way at Discord's deadline. A board is small, and
    /// the outbox stands behind it.
    fn is_too_large_for(&self, token: &InteractionToken) -> bool {
        let latest_arrival = TIMING.defer_after.duration() * 4 / 3;
        self.table.is_none()
            && token.arrived.elapsed() + self.message.upload_time() > latest_arrival
    }
}

impl Sequel {
    /// A tap on a private view or a pad went unanswered, so its player may lack the next buttons.
    async fn stop_clock(&self, bot: &Bot) {
        let Some(Subscription { table, caller, .. }) = self.subscription else { return };
        log_background(Box::pin(bot.club.stop_clock(table, Some(caller.member))).await);
    }

    async fn start(self, bot: &Bot, token: &InteractionToken) {
        if let Some(subscription) = self.subscription {
            subscription.record_shown(&bot.club);
            bot.followers.add(subscription, token);
        }
        if let Some(note) = self.note {
            bot.rest.follow_up(token, &note).await.err().iter().for_each(log_failure);
        }
    }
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
    let drawn = async {
        Ok(match work.await? {
            Reply::Private(message) => Answer::new(SendMode::Private, message),
            Reply::Public(message) => Answer::new(SendMode::Public, message),
            Reply::Update(message) => Answer::new(SendMode::Edit, message),
            Reply::Table { table, pad, note } => {
                let mode = if table.message.is_some() { SendMode::Edit } else { SendMode::Public };
                let now = bot.club.now();
                let (message, table) =
                    bot.render_pool.run(move || (views::table(&table, now), Some(table))).await;
                let sequel =
                    Sequel { subscription: pad.map(|pad| *pad), note: note.map(|note| *note) };
                Answer { table, sequel, ..Answer::new(mode, message) }
            }
            Reply::Followed(followed) => {
                let Followed { message, in_place, subscription, note } = *followed;
                let mode = if in_place { SendMode::Edit } else { SendMode::Private };
                Answer { sequel: Sequel { subscription, note }, ..Answer::new(mode, message) }
            }
            Reply::Card(card) => match *card {
                Card::New(tournament, message) => {
                    Answer { card_of: Some(tournament), ..Answer::new(SendMode::Public, message) }
                }
                Card::Updated(message, note) => {
                    let sequel = Sequel { subscription: None, note };
                    Answer { sequel, ..Answer::new(SendMode::Edit, message) }
                }
            },
            Reply::Acknowledged => {
                // Only a deferral shows this, since it has to be filled.
                let done = Message::text(language.say(&phrase!("answer-done")));
                Answer { kind: ResponseKind::Acknowledged, ..Answer::new(SendMode::Private, done) }
            }
            Reply::Suggestions(_) => return Err(phrase!("error-internal").into()),
        })
    };
    let refusal = |reason| Answer::new(SendMode::Private, Message::text(language.say(&reason)));
    catch_errors(drawn).await.unwrap_or_else(refusal)
}

/// What Discord is told when an answer is slow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Deferral {
    /// A private "thinking", since the answer may turn out to be a refusal.
    Private,
    /// Nothing shows, and the tapped message can still be edited.
    InPlace,
    /// The same without waiting, for a pad.
    InPlaceAtOnce,
}

pub async fn in_time(
    bot: &Bot,
    token: &InteractionToken,
    (language, deferral): (Language, Deferral),
    work: impl Future<Output = Result<Reply>>,
) {
    let arrived = token.arrived;
    let mut answer = pin!(prepare(bot, language, work));
    let patience = TIMING.defer_after.duration().saturating_sub(arrived.elapsed());
    if deferral != Deferral::InPlaceAtOnce
        && let Ok(answer) = timeout(patience, &mut answer).await
    {
        if answer.is_too_large_for(token) {
            return Box::pin(upload_after_deferral(bot, token, language, answer)).await;
        }
        return Box::pin(answer_directly(bot, token, answer)).await;
    }
    Box::pin(after_deferral(bot, token, (language, deferral), answer)).await;
}

async fn after_deferral(
    bot: &Bot,
    token: &InteractionToken,
    (language, deferral): (Language, Deferral),
    answer: impl Future<Output = Answer>,
) {
    // The work goes on meanwhile: it may be holding the database's one writer.
    if deferral != Deferral::Private {
        let ((), answer) = tokio::join!(acknowledge(bot, token), answer);
        return complete_acknowledged(bot, token, answer).await;
    }
    let finish = async {
        let answer = answer.await;
        let Some(table) = answer.table else { return answer };
        record_shown(bot, &table, Shown::Missed).await;
        let follows = Answer::new(SendMode::Private, views::update_follows(&table, language));
        Answer { sequel: answer.sequel, ..follows }
    };
    let ((), Answer { mode, message, card_of, sequel, .. }) =
        tokio::join!(defer(bot, token, &SendMode::Private), finish);
    let sent = if mode == SendMode::Public {
        publish_deferred(bot, token, language, (&message, card_of.as_deref())).await
    } else {
        fill_deferral(bot, token, language, &message).await
    };
    match sent {
        Ok(()) => sequel.start(bot, token).await,
        Err(failure) => log_failure(&failure),
    }
}

/// The answer is known, so its deferral can be as public or private as it is.
async fn upload_after_deferral(
    bot: &Bot,
    token: &InteractionToken,
    language: Language,
    answer: Answer,
) {
    if answer.kind == ResponseKind::Update {
        acknowledge(bot, token).await;
        return complete_acknowledged(bot, token, answer).await;
    }
    defer(bot, token, &answer.mode).await;
    match fill_deferral(bot, token, language, &answer.message).await {
        Ok(()) => answer.sequel.start(bot, token).await,
        Err(failure) => log_failure(&failure),
    }
}

async fn defer(bot: &Bot, token: &InteractionToken, mode: &SendMode) {
    let flags = (*mode == SendMode::Private).then(|| json!({ "flags": 64 }));
    let attempt = || bot.rest.answer_with_data(token, ResponseKind::Deferred, flags.clone());
    let _ = send_first_answer(token, attempt).await;
}

/// A file that does not get through must not leave the member watching "thinking".
async fn fill_deferral(
    bot: &Bot,
    token: &InteractionToken,
    language: Language,
    message: &Message,
) -> std::result::Result<(), RestError> {
    let sent = bot.rest.edit_answer(token, message).await;
    if sent.is_err() && !message.files.is_empty() {
        let apology = Message::text(language.say(&phrase!("error-upload")));
        bot.rest.edit_answer(token, &apology).await.err().iter().for_each(log_failure);
    }
    sent
}

/// A private deferral cannot become public, and a follow-up fills one that is still empty. So it is
/// filled, followed by the public message, and removed.
async fn publish_deferred(
    bot: &Bot,
    token: &InteractionToken,
    language: Language,
    (message, card_of): (&Message, Option<&Tournament>),
) -> std::result::Result<(), RestError> {
    let done = Message::text(language.say(&phrase!("answer-done")));
    with_retries(|| bot.rest.edit_answer(token, &done)).await?;
    let posted = with_retries(|| bot.rest.follow_up_as(token, message, &SendMode::Public)).await?;
    if let Some(tournament) = card_of {
        record_card(bot, tournament, posted).await;
    }
    bot.rest.delete_answer(token).await
}

/// For a message that the outbox does not hold, and that is better doubled than lost.
async fn with_retries<T, F>(attempt: impl Fn() -> F) -> std::result::Result<T, RestError>
where
    F: Future<Output = std::result::Result<T, RestError>>,
{
    for pauses in [1, 4] {
        match attempt().await {
            Err(failure) if failure.is_transient() => log_failure(&failure),
            sent => return sent,
        }
        tokio::time::sleep(TIMING.outbox_backoff.duration() * pauses).await;
    }
    attempt().await
}

async fn complete_acknowledged(bot: &Bot, token: &InteractionToken, answer: Answer) {
    let sent = match answer.kind {
        ResponseKind::Acknowledged => return,
        ResponseKind::Update => bot.rest.edit_answer(token, &answer.message).await,
        _ => bot.rest.follow_up(token, &answer.message).await.map(drop),
    };
    let mut sequel = answer.sequel;
    if let Err(failure) = sent {
        log_failure(&failure);
        if failure.is_transient() {
            sequel.stop_clock(bot).await;
        }
        // It shows no revision that we know of, so it is redrawn like any that is behind.
        sequel.subscription.iter_mut().for_each(|it| it.revision = Revision::default());
    }
    sequel.start(bot, token).await;
}

/// Sends a first answer, and once more after a failure that leaves time. That is safe, since
/// Discord takes only one.
async fn send_first_answer<T, F>(
    token: &InteractionToken,
    attempt: impl Fn() -> F,
) -> std::result::Result<T, RestError>
where
    F: Future<Output = std::result::Result<T, RestError>>,
{
    let mut sent = attempt().await;
    if sent.as_ref().is_err_and(RestError::is_transient)
        && token.arrived.elapsed() < TIMING.defer_after.duration()
    {
        sent = attempt().await;
    }
    record_answer(token.arrived, sent.as_ref().err());
    sent
}

pub async fn acknowledge(bot: &Bot, token: &InteractionToken) {
    let attempt = || bot.rest.answer_with_data(token, ResponseKind::Acknowledged, None);
    let _ = send_first_answer(token, attempt).await;
}

async fn answer_directly(bot: &Bot, token: &InteractionToken, answer: Answer) {
    let Answer { kind, mode, message, table, card_of, sequel } = answer;
    if kind == ResponseKind::Acknowledged {
        return acknowledge(bot, token).await;
    }
    let is_new_live = (table.is_some() || card_of.is_some()) && kind == ResponseKind::NewMessage;
    let attempt = || bot.rest.answer(token, (kind, &message, &mode), is_new_live);
    let sent = send_first_answer(token, attempt).await;
    match &sent {
        Ok(_) => sequel.start(bot, token).await,
        Err(failure) if failure.is_transient() && kind == ResponseKind::Update => {
            sequel.stop_clock(bot).await;
        }
        Err(_) => {}
    }
    let posted = match &sent {
        Ok(Some(posted)) => Some(posted.id()),
        // It may be there despite the error, so look before the outbox posts a second.
        _ if is_new_live && may_have_been_posted(&sent) => {
            let posted = bot.rest.read_answer(token).await.ok();
            posted.filter(|posted| !posted.is_private()).map(|posted| posted.id())
        }
        _ => None,
    };
    if let (Some(tournament), Some(posted)) = (&card_of, posted) {
        record_card(bot, tournament, posted).await;
    }
    let Some(table) = table else { return };
    let shown = match (posted, sent) {
        (Some(posted), _) => Shown::Posted(posted),
        (_, Ok(_)) if !is_new_live => Shown::InPlace,
        (_, Err(failure)) if failure.is_unknown_message() => Shown::MessageLost,
        _ => Shown::Missed,
    };
    if let Shown::Posted(id) = shown {
        bot.naming.note_posted(&table, (id, &message), Some(token));
    }
    let live = match shown {
        Shown::Posted(message) => Some(message),
        Shown::InPlace => table.message,
        Shown::MessageLost | Shown::Missed | Shown::Refused => None,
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
    let choices = Some(json!({ "choices": choices }));
    let sent = bot.rest.answer_with_data(token, ResponseKind::Suggestions, choices).await;
    record_answer(arrived, sent.as_ref().err());
}

async fn record_shown(bot: &Bot, table: &Table, shown: Shown) {
    if let Err(error) = bot.club.record_shown(table, shown).await {
        tracing::warn!(%error, "could not note a delivery, so the outbox will repeat it");
    }
}

async fn record_card(bot: &Bot, tournament: &Tournament, posted: MessageId) {
    log_background(Box::pin(bot.club.record_card(tournament, 0, Some(posted))).await);
}

fn record_answer(arrived: Instant, failure: Option<&RestError>) {
    metrics::histogram!("qipan_answer_seconds").record(arrived.elapsed());
    failure.into_iter().for_each(log_failure);
}

fn log_failure(failure: &RestError) {
    tracing::warn!(%failure, "an answer did not get through");
    count_error("discord");
}
