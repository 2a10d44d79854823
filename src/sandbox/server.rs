//! The one listener behind the gateway, the REST API and the page, and its guard against other sites.

use axum::Router;
use axum::extract::{DefaultBodyLimit, Request};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get};
use tokio::net::TcpListener;

use super::{StandIn, files, gateway, limits, page, rest};
use crate::http_server;

pub(super) async fn serve(listener: TcpListener, stand_in: StandIn) {
    let routes = Router::new()
        .route("/api/v10/{*path}", any(rest::handle))
        .route("/gateway", get(gateway::connect))
        .route("/gateway/", get(gateway::connect))
        .route("/files/{message}/{file}", get(files::attached))
        .route("/emojis/{emoji}", get(files::emoji))
        .route("/uploads/{file}", get(files::uploaded));
    let routes = if stand_in.0.config.page { routes.merge(page::routes()) } else { routes };
    let app = routes
        .layer(DefaultBodyLimit::max(limits::MAX_REQUEST_BYTES))
        .layer(middleware::from_fn(only_local))
        .with_state(stand_in);
    if let Err(error) = http_server::serve(listener, app).await {
        tracing::error!(%error, "the stand-in stopped");
    }
}

/// Any site open in a browser can send requests to loopback, directly or by DNS rebinding.
async fn only_local(request: Request, next: Next) -> Response {
    if is_local(request.headers()) {
        next.run(request).await
    } else {
        (StatusCode::FORBIDDEN, "The stand-in answers only its own address.").into_response()
    }
}

fn is_local(headers: &HeaderMap) -> bool {
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    // Any port will do, since it may have been forwarded.
    let (name, port) = host.split_once(':').unwrap_or((host, "80"));
    let origin = headers.get(header::ORIGIN).map(header::HeaderValue::as_bytes);
    matches!(name, "127.0.0.1" | "localhost")
        && port.parse::<u16>().is_ok()
        && origin.is_none_or(|origin| origin.strip_prefix(b"http://") == Some(host.as_bytes()))
}
