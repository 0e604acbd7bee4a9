//! Direct messages: one to a stream, ended by closing it, and acknowledged with one byte.

use std::{io, sync::Arc};

use futures::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use libp2p::{StreamProtocol, request_response};
use tokio::sync::Semaphore;

use crate::protocol::{MAX_DIRECT_BYTES, MAX_GOSSIP_BYTES};

/// The name holds no version, so that peers of different versions can tell each other so.
pub(super) const PROTOCOL: StreamProtocol = StreamProtocol::new("/quoridor/direct");

/// Messages longer than gossip's limit that may be half read at once, over all connections.
const LONG_READS: usize = 32;

#[derive(Clone)]
pub(super) struct Codec {
    long_reads: Arc<Semaphore>,
}

impl Default for Codec {
    fn default() -> Self {
        Self { long_reads: Semaphore::new(LONG_READS).into() }
    }
}

impl request_response::Codec for Codec {
    type Protocol = StreamProtocol;
    type Request = Vec<u8>;
    type Response = ();

    /// Stops one byte past the limit, which the session then refuses and counts against the sender.
    async fn read_request<T>(&mut self, _: &StreamProtocol, io: &mut T) -> io::Result<Vec<u8>>
    where
        T: AsyncRead + Unpin + Send,
    {
        let mut bytes = Vec::new();
        if io.take(MAX_GOSSIP_BYTES as u64).read_to_end(&mut bytes).await? == MAX_GOSSIP_BYTES {
            let _turn = self.long_reads.try_acquire().map_err(io::Error::other)?;
            let rest = MAX_DIRECT_BYTES + 1 - MAX_GOSSIP_BYTES;
            io.take(rest as u64).read_to_end(&mut bytes).await?;
        }
        Ok(bytes)
    }

    async fn read_response<T>(&mut self, _: &StreamProtocol, io: &mut T) -> io::Result<()>
    where
        T: AsyncRead + Unpin + Send,
    {
        io.read_exact(&mut [0]).await
    }

    async fn write_request<T>(
        &mut self,
        _: &StreamProtocol,
        io: &mut T,
        bytes: Vec<u8>,
    ) -> io::Result<()>
    where
        T: AsyncWrite + Unpin + Send,
    {
        io.write_all(&bytes).await
    }

    async fn write_response<T>(&mut self, _: &StreamProtocol, io: &mut T, (): ()) -> io::Result<()>
    where
        T: AsyncWrite + Unpin + Send,
    {
        io.write_all(&[0]).await
    }
}
