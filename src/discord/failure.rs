//! What it means when a request to Discord fails.

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Failure {
    #[error("the channel is gone")]
    ChannelGone,
    #[error("the message is gone")]
    MessageGone,
    #[error("the message has been edited too often since it grew old")]
    TooManyEdits,
    #[error("a permission is missing")]
    NoPermission,
    #[error("the thread is archived")]
    Archived,
    #[error("the thread is locked")]
    Locked,
    #[error("no thread can be made here")]
    NoThreads,
    #[error("AutoMod blocked it")]
    AutoMod,
    #[error("Discord refused its form or size")]
    BadBody,
    #[error("the interaction was answered already")]
    Answered,
    #[error("the interaction has expired")]
    Expired,
    #[error("Discord does not accept the token")]
    BadToken,
    #[error("rate limited")]
    Limited,
    /// It may or may not have been carried out.
    #[error("{0}")]
    Unsure(String),
    #[error("Discord answered {0} with code {1}")]
    Other(u16, i64),
}

impl Failure {
    /// Whether a new message would work where this edit did not. Only a new one reopens an archived thread.
    pub fn forbids_editing(&self) -> bool {
        matches!(self, Self::MessageGone | Self::Archived | Self::TooManyEdits)
    }

    pub fn from_reply(status: u16, code: i64) -> Self {
        match (status, code) {
            (_, 10003) => Self::ChannelGone,
            (_, 10008) => Self::MessageGone,
            (_, 10015 | 10062 | 50027) => Self::Expired,
            (_, 30046) => Self::TooManyEdits,
            (_, 40060) => Self::Answered,
            (_, 50001 | 50007 | 50013 | 50278) => Self::NoPermission,
            (_, 50024 | 160_006) => Self::NoThreads,
            (_, 50083) => Self::Archived,
            (_, 160_005) => Self::Locked,
            (_, 200_000 | 200_001 | 240_000) => Self::AutoMod,
            // The first code is for a picture that is found explicit, and the last for a server whose uploads are
            // limited.
            (413, _) | (_, 20009 | 40005 | 50035 | 400_001) => Self::BadBody,
            (401, _) => Self::BadToken,
            (429, _) => Self::Limited,
            (500.., _) => Self::Unsure(format!("Discord answered {status}")),
            _ => Self::Other(status, code),
        }
    }
}

impl From<reqwest::Error> for Failure {
    /// An interaction's URL holds its token.
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let causes = std::iter::successors(Some(&error as &dyn std::error::Error), |error| error.source());
        Self::Unsure(causes.last().map(ToString::to_string).unwrap_or_default())
    }
}
