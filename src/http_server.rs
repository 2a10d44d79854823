//! Serves HTTP, for monitoring and for the stand-in.

use axum::Router;
use axum::serve::ListenerExt;
use tokio::net::TcpListener;

pub async fn serve(listener: TcpListener, routes: Router) -> std::io::Result<()> {
    // Nagle's algorithm would delay small frames by about 40 ms.
    axum::serve(listener.tap_io(|socket| drop(socket.set_nodelay(true))), routes).await
}
