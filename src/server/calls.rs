//! A call to a server function, with its request and its reply kept within the limits.

use std::{pin::pin, sync::Arc, time::Duration};

use axum::{
    body::{self, Body, HttpBody},
    extract::{DefaultBodyLimit, Request, State},
    http::{StatusCode, request::Parts},
    response::{IntoResponse, Response},
};
use futures_util::{FutureExt, StreamExt};
use leptos::prelude::provide_context;
use tokio::time;

use super::visitor::{App, Visitor};
use crate::{
    api::Caller,
    rooms::slow,
    table::{
        saved,
        wire::{Failure, Fault},
    },
    wording::t,
};

/// Enough for a command that holds a typed map, or an island and a deck.
pub const MAX_BODY: usize = 256 * 1024;
/// A saved game doubles at worst when it is quoted as a string.
pub const MAX_UPLOAD: usize = 2 * saved::MAX_BYTES;
const BODY_PATIENCE: Duration = Duration::from_secs(30);

pub async fn call(
    State(app): State<Arc<App>>,
    Visitor(address): Visitor,
    request: Request,
    limit: usize,
) -> Result<Response, Failure> {
    let (Parts { method, uri, .. }, body) = request.into_parts();
    let announced = body.size_hint().exact().unwrap_or(limit as u64);
    if announced > limit as u64 {
        return Err(too_large(limit));
    }
    let _share = match app.requests.take(address, announced as usize) {
        Ok(share) => share,
        Err(failure) => {
            // Hanging up on a sender would lose them the answer.
            let discard = body.into_data_stream().for_each(|_| async {});
            tokio::spawn(time::timeout(BODY_PATIENCE, discard));
            return Err(failure);
        }
    };
    let body = receive(body, announced as usize).await?;
    let size = body.len();
    // With no headers, Leptos never mistakes the call for a form's and redirects it.
    let mut request = Request::new(Body::from(body));
    (*request.method_mut(), *request.uri_mut()) = (method, uri);
    DefaultBodyLimit::disable().apply(&mut request);
    let caller = Caller {
        rooms: app.rooms.clone(),
        address,
    };
    let context = move || provide_context(caller.clone());
    let mut answering = pin!(leptos_axum::handle_server_fns_with_context(
        context, request
    ));
    // The body is decoded before the call first waits.
    let answer = match slow::run(size, || answering.as_mut().now_or_never()).await {
        Some(answer) => answer,
        None => answering.await,
    };
    let (mut head, reply) = answer.into_response().into_parts();
    // Our own failures set their status, so this one is a request that could not be decoded.
    if head.status == StatusCode::INTERNAL_SERVER_ERROR {
        head.status = StatusCode::BAD_REQUEST;
    }
    let reply = body::to_bytes(reply, usize::MAX).await.unwrap_or_default();
    Ok((head, Body::from(app.replies.count(address, reply)?)).into_response())
}

/// Copies each piece as it comes, since a piece of one byte can keep a whole buffer alive.
async fn receive(body: Body, limit: usize) -> Result<Vec<u8>, Failure> {
    let gather = async {
        let (mut pieces, mut whole) = (body.into_data_stream(), Vec::with_capacity(limit));
        while let Some(piece) = pieces.next().await {
            let piece = piece.map_err(|_| Fault::Malformed.saying(t!("failure-cut-short")))?;
            if whole.len() + piece.len() > limit {
                return Err(too_large(limit));
            }
            whole.extend_from_slice(&piece);
        }
        Ok(whole)
    };
    time::timeout(BODY_PATIENCE, gather)
        .await
        .unwrap_or_else(|_| {
            let seconds = BODY_PATIENCE.as_secs();
            Err(Fault::Malformed.saying(t!("failure-slow", seconds)))
        })
}

fn too_large(limit: usize) -> Failure {
    Fault::TooLarge.saying(t!("failure-too-large", limit = limit / 1024))
}
