//! What the bot counts and logs for an operator.

pub fn count_error(kind: &'static str) {
    metrics::counter!("qipan_errors_total", "kind" => kind).increment(1);
}

/// Background work that fails stays due, so its error only needs logging.
pub fn log_background(outcome: crate::club::Result<()>) {
    if let Err(error) = outcome {
        tracing::warn!(%error, "background work has to wait");
        count_error("database");
    }
}

pub fn describe_metrics() {
    metrics::describe_histogram!(
        "qipan_answer_seconds",
        "From an interaction's arrival until Discord has its answer."
    );
    metrics::describe_counter!("qipan_steps_total", "Steps committed.");
    metrics::describe_counter!(
        "qipan_errors_total",
        "Failures of the database, of requests to Discord and of daily backups, and panics."
    );
    metrics::describe_gauge!("qipan_live_games", "Games in progress.");
    metrics::describe_gauge!("qipan_outbox_depth", "Messages that Discord has yet to be sent.");
    // A counter that appears only with its first event cannot be alerted on.
    metrics::counter!("qipan_steps_total").increment(0);
    for kind in ["backup", "database", "discord", "panic"] {
        metrics::counter!("qipan_errors_total", "kind" => kind).increment(0);
    }
}
