//! The Tower's private panels. `tools.rs` draws each.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Panel {
    /// The floors that the Tower's player may prepare.
    Floors,
    /// The quirks that this floor could be given.
    Quirks(u8),
    /// The friends whose guards one could take over.
    Guards,
}
