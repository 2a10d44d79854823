//! The requests for the application's own emojis.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serenity::all::ApplicationId;
use serenity::http::{LightMethod, Request, Route};

use super::client::{Body, Rest, parse};
use super::error::Result;
use super::rate_limiter::Bucket;
use crate::discord::message::Emoji;
use crate::timing::TIMING;

impl Rest {
    pub async fn emojis(&self, application_id: ApplicationId) -> Result<Vec<Emoji>> {
        #[derive(Deserialize)]
        struct List {
            items: Vec<Emoji>,
        }
        Ok(self.get::<List>(Bucket::Emojis, Route::Emojis { application_id }).await?.items)
    }

    pub async fn upload_emoji(
        &self,
        application_id: ApplicationId,
        name: &str,
        png: &[u8],
    ) -> Result<Emoji> {
        let image = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png));
        let body = Body::new(&serde_json::json!({ "name": name, "image": image }), &[]);
        let request = Request::new(Route::Emojis { application_id }, LightMethod::Post);
        parse(
            &self
                .send(Bucket::Emojis, TIMING.request_timeout.duration(), request, Some(body))
                .await?,
        )
    }

    /// Returns when a message had to go without its emojis, which may have been deleted.
    pub async fn emojis_refused(&self) {
        self.emojis_refused.notified().await;
    }
}
