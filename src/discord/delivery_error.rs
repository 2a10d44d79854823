//! Why something that was sent in the background did not get through.

use super::rest::RestError;
use crate::{club, store};

#[derive(Debug, thiserror::Error)]
pub enum DeliveryError {
    #[error(transparent)]
    Discord(#[from] RestError),
    #[error(transparent)]
    Club(#[from] club::Error),
}

impl DeliveryError {
    /// Retrying a lost channel or permission would only count towards a ban of our address.
    pub const fn is_transient(&self) -> bool {
        match self {
            Self::Discord(failure) => failure.is_transient(),
            Self::Club(error) => !matches!(error, club::Error::Store(store::Error::Unreadable(_))),
        }
    }
}
