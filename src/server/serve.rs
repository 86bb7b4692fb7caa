//! Starting, housekeeping and stopping.

use std::{io::ErrorKind, net::SocketAddr, sync::Arc, time::Duration};

use axum::serve::ListenerExt;
use tokio::{net::TcpListener, sync::watch, time};

use super::{
    Done, assets, banner,
    cli::Serve,
    router::{App, router},
};
use crate::{rooms::Rooms, store::Store};

/// How long commands under way get to finish when the server is told to stop.
const DRAIN: Duration = Duration::from_secs(5);

#[tokio::main]
pub async fn serve(options: Serve) -> Done {
    tracing_subscriber::fmt()
        .json()
        .flatten_event(true)
        .with_target(false)
        .with_writer(std::io::stderr)
        .init();
    // Each socket is a file, and the usual soft limit is only 256 or 1,024 of them.
    drop(rlimit::increase_nofile_limit(u64::MAX));
    assets::use_site(false);

    let listener = listen(&options.addr).await?;
    let address = listener.local_addr().map_err(|error| error.to_string())?;
    let location = options.database.location()?;
    let cannot_open = |why| format!("cannot use the database {}: {why}", location.display());
    let rooms = Rooms::new(Store::open(&location).map_err(cannot_open)?, options.limits);
    rooms.sweep().await.map_err(cannot_open)?;
    tokio::spawn(keep_house(rooms.clone()));

    let stop_signal = stop_signal()?;
    let (stop, stopping) = watch::channel(false);
    let app = App {
        rooms: rooms.clone(),
        trust_proxy: options.trust_proxy,
        stopping,
    };
    let service = router(app).into_make_service_with_connect_info::<SocketAddr>();
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    let mut stopping = stop.subscribe();
    let serving = axum::serve(listener, service)
        .with_graceful_shutdown(async move { drop(stopping.changed().await) });
    let serving = tokio::spawn(serving.into_future());
    banner::print(address, &location.display().to_string());

    stop_signal.await;
    tracing::info!("stopping");
    stop.send_replace(true);
    let drained = async {
        drop(serving.await);
        // Each socket holds a receiver until it has said goodbye.
        stop.closed().await;
    };
    drop(time::timeout(DRAIN, drained).await);
    Ok(())
}

async fn listen(addr: &str) -> Result<TcpListener, String> {
    TcpListener::bind(addr).await.map_err(|error| {
        let why = match error.kind() {
            ErrorKind::AddrInUse => "the port is already in use; choose another with --addr".into(),
            ErrorKind::InvalidInput => "an address looks like 127.0.0.1:3000".into(),
            _ => error.to_string(),
        };
        format!("cannot listen on {addr}: {why}")
    })
}

async fn keep_house(rooms: Arc<Rooms>) {
    for minute in 1_u64.. {
        time::sleep(Duration::from_secs(60)).await;
        rooms.guard.tidy();
        if minute % 60 == 0
            && let Err(error) = rooms.sweep().await
        {
            tracing::error!(%error, "idle rooms could not be deleted");
        }
    }
}

#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>, String> {
    use tokio::signal::unix::{SignalKind, signal};
    let listen = |kind| signal(kind).map_err(|error| format!("cannot listen for signals: {error}"));
    let (mut term, mut interrupt) = (
        listen(SignalKind::terminate())?,
        listen(SignalKind::interrupt())?,
    );
    Ok(async move {
        tokio::select! {
            _ = term.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> Result<impl Future<Output = ()>, String> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
