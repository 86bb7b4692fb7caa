//! Accepting connections. This is `axum::serve` with limits on how many one address may have, and
//! on how long a silent or slow one may stay.

use std::{io::ErrorKind, net::SocketAddr, pin::pin, sync::Arc, time::Duration};

use axum::{Router, extract::ConnectInfo};
use hyper::{
    Request,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    io::AsyncWriteExt,
    net::{TcpListener, TcpStream},
    sync::watch,
    time,
};

use super::impatient::Impatient;
use crate::{
    rooms::{Quota, to_json},
    table::wire::Failure,
};

/// How long a reply may go unread.
const UNREAD: Duration = Duration::from_secs(20);
/// Longer than proxies keep an idle connection, so that they are the ones to close it.
const IDLE: Duration = Duration::from_secs(75);
/// The most that a request's line and headers may weigh.
const MAX_HEAD: usize = 32 * 1024;

pub async fn accept(
    listener: TcpListener,
    router: Router,
    quota: Arc<Quota>,
    mut stopping: watch::Receiver<bool>,
) {
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            _ = stopping.changed() => return,
        };
        match accepted {
            Ok((stream, peer)) => match quota.take(peer.ip(), 1) {
                Ok(share) => {
                    let serving = serve(stream, peer, router.clone(), stopping.clone());
                    tokio::spawn(async move {
                        serving.await;
                        drop(share);
                    });
                }
                Err(failure) => drop(tokio::spawn(turn_away(stream, failure))),
            },
            Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
            // Most likely we are out of files, until some connections close.
            Err(error) => {
                tracing::error!(%error, "a connection could not be accepted");
                time::sleep(Duration::from_secs(1)).await;
            }
        }
    }
}

/// Answers without reading, so that the connection costs nothing.
async fn turn_away(mut stream: TcpStream, failure: Failure) {
    let body = to_json(&failure);
    let head =
        "HTTP/1.1 429 Too Many Requests\r\nconnection: close\r\ncontent-type: application/json";
    let answer = format!("{head}\r\ncontent-length: {}\r\n\r\n{body}", body.len());
    drop(stream.write_all(answer.as_bytes()).await);
}

async fn serve(
    stream: TcpStream,
    peer: SocketAddr,
    router: Router,
    mut stopping: watch::Receiver<bool>,
) {
    drop(stream.set_nodelay(true));
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: Request<_>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(IDLE)
        .max_buf_size(MAX_HEAD)
        .serve_connection(TokioIo::new(Impatient::new(stream, UNREAD)), service);
    let mut connection = pin!(connection.with_upgrades());
    tokio::select! {
        _ = &mut connection => return,
        _ = stopping.changed() => connection.as_mut().graceful_shutdown(),
    }
    drop(connection.await);
}
