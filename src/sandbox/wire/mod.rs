//! The JSON that Discord sends, with every field that it documents as always present, null or not.

mod messages;
mod places;
mod users;

use serde_json::Value;
use time::OffsetDateTime;
use time::format_description::well_known::Rfc3339;

pub(super) use messages::attachment;
pub(super) use places::{everyone_role, role};
pub(super) use users::{BOT_NAME, bot, current_user, user};

use super::Id;
use super::world::EPOCH;

const JOINED: &str = "2024-01-01T00:00:00.000000+00:00";

pub(super) fn id(id: Id) -> Value {
    Value::String(id.to_string())
}

/// When a snowflake was made.
fn timestamp(id: Id) -> String {
    let nanos = i128::from((id >> 22) + EPOCH) * 1_000_000;
    let moment = OffsetDateTime::from_unix_timestamp_nanos(nanos).ok();
    let text = moment.and_then(|moment| moment.format(&Rfc3339).ok());
    text.map_or_else(|| JOINED.into(), |text| text.replace('Z', "+00:00"))
}

/// The fields of both objects. One `json!` of this size would pass the compiler's recursion limit.
pub(super) fn merged(mut object: Value, more: Value) -> Value {
    if let (Some(fields), Value::Object(more)) = (object.as_object_mut(), more) {
        fields.extend(more);
    }
    object
}
