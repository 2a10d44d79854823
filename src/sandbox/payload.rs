//! A request's body, sent as JSON or as multipart with files.

use axum::body::Bytes;
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::{StatusCode, header};
use serde::de::DeserializeOwned;

use super::draft::{Draft, Upload};
use super::error::ApiError;

#[derive(Default)]
pub(super) struct Payload {
    pub json: Bytes,
    pub uploads: Vec<Upload>,
}

fn unreadable(status: StatusCode) -> ApiError {
    if status == StatusCode::PAYLOAD_TOO_LARGE {
        ApiError::too_large("the request is over 25 MiB")
    } else {
        // A bot that is killed in mid-upload has broken no rule.
        ApiError::new(400, 0, "400: Bad Request")
    }
}

impl Payload {
    pub async fn read(request: Request, keep_files: bool) -> Result<Self, ApiError> {
        let kind = request.headers().get(header::CONTENT_TYPE).map(header::HeaderValue::as_bytes);
        if !kind.is_some_and(|kind| kind.starts_with(b"multipart/")) {
            let is_json = kind.is_some_and(|kind| kind.starts_with(b"application/json"));
            let json = Bytes::from_request(request, &()).await;
            let json = json.map_err(|error| unreadable(error.status()))?;
            if !is_json && !json.is_empty() {
                return Err(ApiError::malformed("the body is not labelled application/json"));
            }
            return Ok(Self { json, uploads: Vec::new() });
        }
        let mut parts = Multipart::from_request(request, &()).await.map_err(ApiError::malformed)?;
        let mut payload = Self { json: Bytes::from_static(b"{}"), uploads: Vec::new() };
        while let Some(part) =
            parts.next_field().await.map_err(|error| unreadable(error.status()))?
        {
            let name = part.name().unwrap_or_default().to_owned();
            let filename = part.file_name().unwrap_or_default().to_owned();
            let bytes = part.bytes().await.map_err(|error| unreadable(error.status()))?;
            if name == "payload_json" {
                payload.json = bytes;
                continue;
            }
            let index =
                name.strip_prefix("files[").and_then(|rest| rest.strip_suffix(']')?.parse().ok());
            let index =
                index.ok_or_else(|| ApiError::malformed(format!("unknown part {name:?}")))?;
            let size = bytes.len();
            let bytes = if keep_files { bytes } else { Bytes::new() };
            payload.uploads.push(Upload { index, filename, size, bytes });
        }
        Ok(payload)
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, ApiError> {
        serde_json::from_slice(&self.json).map_err(ApiError::malformed)
    }

    pub fn draft(self) -> Result<Draft, ApiError> {
        let mut draft: Draft = self.parse()?;
        draft.uploads = self.uploads;
        Ok(draft)
    }
}
