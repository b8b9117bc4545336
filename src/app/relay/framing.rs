//! Cutting the bytes from the relay into packets. A WebSocket message may hold several, or a part.

use mqtt_proto::v5::{ErrorV5, Header, Packet};

/// The relay is asked to send nothing longer.
pub(super) const LONGEST_PACKET: u32 = 4096;

#[derive(Default)]
pub(super) struct Framing {
    bytes: Vec<u8>,
    /// What is still to come of a packet that is too long.
    to_skip: usize,
}

impl Framing {
    /// The packets that `bytes` complete. One that is too long or malformed is passed over: anyone
    /// can leave such a message at the relay, and it would end every connection.
    pub fn read(&mut self, bytes: &[u8]) -> Result<Vec<Packet>, ErrorV5> {
        self.bytes.extend_from_slice(bytes);
        let mut rest = &self.bytes[..];
        let mut packets = Vec::new();
        loop {
            let skipped = self.to_skip.min(rest.len());
            self.to_skip -= skipped;
            rest = &rest[skipped..];
            let length = match Header::decode(rest) {
                Ok(header) => mqtt_proto::total_len(header.remaining_len as usize)?,
                Err(ErrorV5::Common(fault)) if fault.is_eof() => break,
                Err(fault) => return Err(fault),
            };
            if length <= LONGEST_PACKET as usize {
                let Some(packet) = rest.get(..length) else {
                    break;
                };
                packets.extend(Packet::decode(packet).ok().flatten());
            }
            self.to_skip = length;
        }
        self.bytes = rest.to_vec();
        Ok(packets)
    }
}
