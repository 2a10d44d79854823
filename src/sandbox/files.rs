//! The files that members upload for a command, and the addresses from which all files are read.

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

use super::{Attachment, Id, StandIn};

const MAX_UPLOADS: usize = 100;

impl StandIn {
    /// Uploads a member's file. Its id, as text, is the value for an attachment option.
    pub fn upload(&self, name: &str, bytes: &[u8]) -> Id {
        let mut world = self.world();
        let id = world.ids.next();
        if world.uploads.len() == MAX_UPLOADS {
            world.uploads.pop_first();
        }
        let (size, bytes) = (bytes.len(), Bytes::copy_from_slice(bytes));
        let file = Attachment { id, filename: name.into(), alt: String::new(), size, bytes };
        world.uploads.insert(id, file);
        id
    }
}

pub(super) async fn uploaded(State(stand_in): State<StandIn>, Path(id): Path<Id>) -> Response {
    serve(stand_in.world().uploads.get(&id))
}

pub(super) async fn attached(
    State(stand_in): State<StandIn>,
    Path((message, file)): Path<(Id, Id)>,
) -> Response {
    let message = stand_in.message(message);
    serve(message.iter().flat_map(|message| &message.attachments).find(|found| found.id == file))
}

pub(super) async fn emoji(State(stand_in): State<StandIn>, Path(id): Path<Id>) -> Response {
    serve(stand_in.world().emojis.by_id.get(&id))
}

fn serve(file: Option<&Attachment>) -> Response {
    let Some(file) = file else { return StatusCode::NOT_FOUND.into_response() };
    let kind = file.media_type();
    let headers = [(header::CONTENT_TYPE, kind), (header::X_CONTENT_TYPE_OPTIONS, "nosniff")];
    (headers, file.bytes.clone()).into_response()
}
