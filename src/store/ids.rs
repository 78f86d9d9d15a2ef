//! Ids as SQLite's integers, which are signed.

use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::sqlite::{SqliteArgumentsBuffer, SqliteTypeInfo, SqliteValueRef};
use sqlx::{Decode, Encode, Sqlite, Type};

use crate::core::ids::{ChannelId, GameId, MessageId, PackId, ServerId, SheetId, UserId};

macro_rules! stored_as_integers {
    ($($id:ty),+) => {$(
        impl From<i64> for $id {
            fn from(stored: i64) -> Self {
                Self(stored.cast_unsigned())
            }
        }

        impl Type<Sqlite> for $id {
            fn type_info() -> SqliteTypeInfo {
                <i64 as Type<Sqlite>>::type_info()
            }
        }

        impl Encode<'_, Sqlite> for $id {
            fn encode_by_ref(&self, arguments: &mut SqliteArgumentsBuffer) -> Result<IsNull, BoxDynError> {
                Encode::<Sqlite>::encode(self.0.cast_signed(), arguments)
            }
        }

        impl Decode<'_, Sqlite> for $id {
            fn decode(value: SqliteValueRef<'_>) -> Result<Self, BoxDynError> {
                <i64 as Decode<Sqlite>>::decode(value).map(Self::from)
            }
        }
    )+};
}
stored_as_integers!(UserId, ServerId, ChannelId, MessageId, GameId, SheetId, PackId);
