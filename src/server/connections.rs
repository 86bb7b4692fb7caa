//! Accepting connections. This is `axum::serve` with a limit on how long a silent one may stay.

use std::{io::ErrorKind, net::SocketAddr, pin::pin, time::Duration};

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
    net::{TcpListener, TcpStream},
    sync::watch,
    time,
};

/// Longer than proxies keep an idle connection, so that they are the ones to close it.
const IDLE: Duration = Duration::from_secs(75);
/// The most that a request's line and headers may weigh.
const MAX_HEAD: usize = 64 * 1024;

pub async fn accept(listener: TcpListener, router: Router, mut stopping: watch::Receiver<bool>) {
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            _ = stopping.changed() => return,
        };
        match accepted {
            Ok((stream, peer)) => drop(tokio::spawn(serve(
                stream,
                peer,
                router.clone(),
                stopping.clone(),
            ))),
            Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
            // Most likely we are out of files, until some connections close.
            Err(error) => {
                tracing::error!(%error, "a connection could not be accepted");
                time::sleep(Duration::from_secs(1)).await;
            }
        }
    }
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
        .serve_connection(TokioIo::new(stream), service);
    let mut connection = pin!(connection.with_upgrades());
    tokio::select! {
        _ = &mut connection => return,
        _ = stopping.changed() => connection.as_mut().graceful_shutdown(),
    }
    drop(connection.await);
}
