//! Bytes to text.

/// How a text is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Encoding {
    Utf8,
    Utf16Little,
    Utf16Big,
}

impl Encoding {
    /// Judges by the byte-order mark or, without one, by the zero byte that
    /// UTF-16 puts beside every ASCII character.
    pub fn of(bytes: &[u8]) -> Self {
        let often_zero_at = |offset: usize| {
            let zeros = (bytes.iter().skip(offset).step_by(2)).filter(|&&byte| byte == 0);
            zeros.count() * 4 > bytes.len()
        };
        match (bytes, often_zero_at(0), often_zero_at(1)) {
            ([0xFF, 0xFE, ..], ..) => Self::Utf16Little,
            ([0xFE, 0xFF, ..], ..) | (_, true, false) => Self::Utf16Big,
            (_, false, true) => Self::Utf16Little,
            _ => Self::Utf8,
        }
    }

    /// The code unit in one byte of UTF-8 or two of UTF-16.
    pub fn unit(self, bytes: &[u8]) -> u16 {
        match (self, bytes) {
            (Self::Utf8, &[byte]) => byte.into(),
            (Self::Utf16Little, &[low, high]) | (Self::Utf16Big, &[high, low]) => {
                u16::from_le_bytes([low, high])
            }
            _ => char::REPLACEMENT_CHARACTER as u16,
        }
    }

    /// Damaged characters become U+FFFD, so they matter only outside comments.
    pub fn decode(self, bytes: &[u8]) -> String {
        match self {
            Self::Utf8 => String::from_utf8_lossy(bytes).into_owned(),
            _ => char::decode_utf16(bytes.chunks(2).map(|pair| self.unit(pair)))
                .map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER))
                .collect(),
        }
    }
}
