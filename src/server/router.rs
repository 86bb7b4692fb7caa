//! Every route, and the checks that come before it.

use std::{sync::Arc, time::Duration};

use axum::{
    Router,
    body::{self, Body, HttpBody},
    extract::{Request, State},
    http::{StatusCode, Uri, header, request::Parts},
    middleware,
    response::{Html, IntoResponse, Response},
    routing::{get, post},
};
use leptos::prelude::provide_context;
use tokio::time;
use tower_http::compression::{CompressionLayer, CompressionLevel};

use super::{
    assets, document, headers, socket,
    visitor::{App, Visitor, status_of},
};
use crate::{
    api::{self, Caller},
    table::{
        saved,
        wire::{Failure, Fault},
    },
    ui::Route,
};

/// Enough for a command that holds a typed map, or an island and a deck.
const MAX_BODY: usize = 256 * 1024;
/// A saved game doubles at worst when it is quoted as a string.
const MAX_UPLOAD: usize = 2 * saved::MAX_BYTES;
const BODY_PATIENCE: Duration = Duration::from_secs(30);

pub fn router(app: App) -> Router {
    let function = |limit| post(move |app, visitor, request| call(app, visitor, request, limit));
    // Assets are compressed when they are built, and a move's reply is too small to gain by it.
    let compression = CompressionLayer::new().quality(CompressionLevel::Precise(4));
    Router::new()
        .route("/api/v1/create", function(MAX_UPLOAD))
        .route("/api/v1/command", function(MAX_BODY))
        .route("/api/v1/view", function(MAX_BODY))
        .route("/api/v1/change-device", function(MAX_BODY))
        .route(api::SOCKET, get(socket::upgrade))
        .route("/assets/{build}/{name}", get(assets::serve))
        .route("/sw.js", get(assets::serve_worker))
        .route("/healthz", get(health))
        .route("/metrics", get(metrics))
        .fallback(
            get(page)
                .layer(compression)
                .fallback(async || StatusCode::NOT_FOUND),
        )
        .layer(middleware::map_response(headers::secure))
        .with_state(Arc::new(app))
}

async fn call(
    State(app): State<Arc<App>>,
    Visitor(address): Visitor,
    request: Request,
    limit: usize,
) -> Result<Response, Failure> {
    let too_large = || {
        Fault::TooLarge.saying(format!(
            "The request is over the limit of {} KB.",
            limit / 1024
        ))
    };
    let (Parts { method, uri, .. }, body) = request.into_parts();
    if body.size_hint().lower() > limit as u64 {
        return Err(too_large());
    }
    let body = time::timeout(BODY_PATIENCE, body::to_bytes(body, limit)).await;
    let body = body.map_err(|_| Fault::Malformed.saying("The request took too long to arrive."))?;
    // With no headers, Leptos never mistakes the call for a form's and redirects it.
    let mut request = Request::new(Body::from(body.map_err(|_| too_large())?));
    (*request.method_mut(), *request.uri_mut()) = (method, uri);
    let caller = Caller {
        rooms: app.rooms.clone(),
        address,
    };
    let answer = leptos_axum::handle_server_fns_with_context(
        move || provide_context(caller.clone()),
        request,
    );
    let mut response = answer.await.into_response();
    // Our own failures set their status, so this one is a request that could not be decoded.
    if response.status() == StatusCode::INTERNAL_SERVER_ERROR {
        *response.status_mut() = StatusCode::BAD_REQUEST;
    }
    Ok(response)
}

async fn page(
    State(app): State<Arc<App>>,
    Visitor(address): Visitor,
    uri: Uri,
) -> impl IntoResponse {
    let route = Route::read(uri.path());
    let room = match &route {
        Route::Room(code) => async { app.rooms.find(address, code, None).await?.kind().await }
            .await
            .map(Some),
        Route::NotFound => Err(Fault::NoRoom.saying("")),
        _ => Ok(None),
    };
    let status = room.as_ref().map_or_else(status_of, |_| StatusCode::OK);
    (status, Html(document::page(route, room.ok().flatten())))
}

async fn health(State(app): State<Arc<App>>) -> impl IntoResponse {
    match app.rooms.store.check().await {
        Ok(()) => (StatusCode::OK, "ok\n".to_owned()),
        Err(error) => (StatusCode::SERVICE_UNAVAILABLE, format!("{error}\n")),
    }
}

async fn metrics(State(app): State<Arc<App>>) -> impl IntoResponse {
    (
        [(
            header::CONTENT_TYPE,
            "application/openmetrics-text; version=1.0.0; charset=utf-8",
        )],
        app.rooms.report(),
    )
}
