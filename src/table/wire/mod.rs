//! What a browser and the server say to each other.

mod failure;
mod messages;
mod update;
mod v1;

pub use failure::{Failure, Fault};
pub use messages::{
    Call, ChatPage, Cue, Frame, HEARTBEAT, LINK_MINUTES, MAX_FRAME, Opening, Presence, Reaction,
    Reply, Signal, UNREADABLE_UPDATE,
};
pub use update::{Absorbed, Update};
