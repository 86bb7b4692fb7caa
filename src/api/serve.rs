//! The server's side of the server functions.

use std::{net::IpAddr, sync::Arc};

use axum::http::StatusCode;
use leptos::prelude::{expect_context, use_context};
use leptos_axum::ResponseOptions;

use crate::{
    rooms::{Key, Order, Rooms, Viewer},
    table::{
        Command,
        wire::{ChatPage, Failure, Opening, Reply},
    },
};

/// Who is asking, and of which rooms. The router provides it as context.
#[derive(Clone)]
pub struct Caller {
    pub rooms: Arc<Rooms>,
    pub address: IpAddr,
}

/// Runs `work`, giving a failure its own HTTP status in place of 500.
async fn answer<T>(work: impl AsyncFnOnce(Caller) -> Result<T, Failure>) -> Result<T, Failure> {
    let response = use_context::<ResponseOptions>();
    work(expect_context()).await.inspect_err(|failure| {
        if let (Some(response), Ok(status)) =
            (response, StatusCode::from_u16(failure.error.status()))
        {
            response.set_status(status);
        }
    })
}

pub async fn create_room(token: &str, opening: Opening) -> Result<String, Failure> {
    let host = Key::of(token);
    answer(async move |Caller { rooms, address }| {
        Ok(rooms.create(address, host?, opening).await?.to_string())
    })
    .await
}

pub async fn send_command(
    room: &str,
    token: &str,
    id: String,
    step: u32,
    command: Command,
    since: Option<u32>,
) -> Result<Reply, Failure> {
    answer(async move |Caller { rooms, address }| {
        let key = Key::of(token)?;
        let room = rooms.find(address, room, Some(key)).await?;
        room.command(Order {
            address,
            key,
            id,
            step,
            command,
            since,
        })
        .await
    })
    .await
}

pub async fn look_at_room(
    room: &str,
    token: Option<&str>,
    since: Option<u32>,
    screen: bool,
) -> Result<Reply, Failure> {
    answer(async move |Caller { rooms, address }| {
        let key = Key::if_any(token)?;
        rooms
            .find(address, room, key)
            .await?
            .look(Viewer { key, screen }, since)
            .await
    })
    .await
}

pub async fn read_chat(room: &str, token: Option<&str>, before: u32) -> Result<ChatPage, Failure> {
    answer(async move |Caller { rooms, address }| {
        let key = Key::if_any(token)?;
        let room = rooms.find(address, room, key).await?;
        room.chat(Viewer { key, screen: false }, before).await
    })
    .await
}

pub async fn make_seat_link(room: &str, token: &str, secret: &str) -> Result<(), Failure> {
    answer(async move |Caller { rooms, address }| {
        let (own, link) = (Key::of(token)?, Key::of(secret)?);
        let room = rooms.find(address, room, Some(own)).await?;
        room.make_link(address, own, link).await
    })
    .await
}

pub async fn change_device(room: &str, old_token: &str, token: &str) -> Result<Reply, Failure> {
    answer(async move |Caller { rooms, address }| {
        let (old, new) = (Key::of(old_token)?, Key::of(token)?);
        rooms
            .find(address, room, Some(old))
            .await?
            .change_device(address, old, new)
            .await
    })
    .await
}
