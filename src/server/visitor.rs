//! What every handler starts from: the server's state, who is asking, and how they are refused.

use std::{
    net::{IpAddr, SocketAddr},
    sync::Arc,
};

use axum::{
    Json,
    extract::{ConnectInfo, FromRequestParts},
    http::{StatusCode, request::Parts},
    response::{IntoResponse, Response},
};
use tokio::sync::watch;

use super::{headers, health::Health};
use crate::{
    rooms::{Quota, Rooms},
    table::wire::Failure,
};

pub struct App {
    pub rooms: Arc<Rooms>,
    pub trust_proxy: bool,
    pub health: Health,
    /// Bytes being received, and bytes waiting to be read.
    pub requests: Arc<Quota>,
    pub replies: Arc<Quota>,
    pub stopping: watch::Receiver<bool>,
}

/// The address of someone who is within the request limit.
pub struct Visitor(pub IpAddr);

impl FromRequestParts<Arc<App>> for Visitor {
    type Rejection = Failure;

    async fn from_request_parts(request: &mut Parts, app: &Arc<App>) -> Result<Self, Failure> {
        let peer = request
            .extensions
            .get::<ConnectInfo<SocketAddr>>()
            .map(|peer| peer.ip());
        let forwarded = app
            .trust_proxy
            .then(|| headers::forwarded_address(&request.headers));
        let address = forwarded.flatten().or(peer).unwrap_or(IpAddr::from([0; 4]));
        app.rooms.guard.request(address).map(|()| Self(address))
    }
}

pub fn status_of(failure: &Failure) -> StatusCode {
    StatusCode::from_u16(failure.error.status()).unwrap_or(StatusCode::BAD_REQUEST)
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (status_of(&self), Json(self)).into_response()
    }
}
