//! Sound through PulseAudio's protocol, which PipeWire serves too. It needs no C library.

use std::{fs, io::BufReader, os::unix::net::UnixStream, sync::mpsc::Receiver};

use anyhow::Context;
use pulseaudio::protocol::{self, Command, stream};

use super::speaker::Mixer;
use crate::app::Sound;

const RATE: u32 = 48_000;
const BYTES_A_SAMPLE: u32 = 4;
/// The server is kept this far ahead, which is also the delay of each effect.
const LATENCY_MS: u32 = 40;

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Server {
    fn connect() -> anyhow::Result<Self> {
        let path = pulseaudio::socket_path_from_env().context("no sound server")?;
        let mut server = Self {
            socket: BufReader::new(UnixStream::connect(path)?),
            version: protocol::MAX_VERSION,
        };
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
        let greeting: protocol::AuthReply = server.ask(Command::Auth(protocol::AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            // A server that trusts the user still wants a cookie of the right length.
            cookie: cookie.unwrap_or(vec![0; 256]),
        }))?;
        server.version = server.version.min(greeting.version);

        let mut name = protocol::Props::new();
        name.set(protocol::Prop::ApplicationName, c"Smart Snake");
        let _: protocol::SetClientNameReply = server.ask(Command::SetClientName(name))?;
        Ok(server)
    }

    fn ask<Reply: protocol::CommandReply>(&mut self, command: Command) -> anyhow::Result<Reply> {
        protocol::write_command_message(self.socket.get_mut(), 0, &command, self.version)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    /// Waits until it wants more, and returns how many bytes.
    fn next_request(&mut self) -> anyhow::Result<u32> {
        loop {
            match protocol::read_command_message(&mut self.socket, self.version)?.1 {
                Command::Request(request) => return Ok(request.length),
                Command::PlaybackStreamKilled(_) => anyhow::bail!("the device is gone"),
                _ => {}
            }
        }
    }
}

/// Plays `first` and those that follow, until it has been silent for a while.
pub(super) fn play(first: Sound, sounds: &Receiver<Sound>) -> anyhow::Result<()> {
    let mut server = Server::connect()?;
    let format = protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec {
            format: protocol::SampleFormat::Float32Le,
            channels: 1,
            sample_rate: RATE,
        },
        channel_map: protocol::ChannelMap::mono(),
        buffer_attr: stream::BufferAttr {
            target_length: RATE * BYTES_A_SAMPLE * LATENCY_MS / 1000,
            ..Default::default()
        },
        flags: stream::StreamFlags {
            adjust_latency: true,
            ..Default::default()
        },
        ..Default::default()
    };
    let stream: protocol::CreatePlaybackStreamReply =
        server.ask(Command::CreatePlaybackStream(format))?;

    let mut mixer = Mixer::new(RATE);
    mixer.add(first);
    let mut wanted = stream.requested_bytes;
    while !mixer.is_idle() {
        for sound in sounds.try_iter() {
            mixer.add(sound);
        }
        let mut bytes = Vec::new();
        for _ in 0..wanted / BYTES_A_SAMPLE {
            bytes.extend(mixer.next_sample().to_le_bytes());
        }
        if !bytes.is_empty() {
            protocol::write_memblock(server.socket.get_mut(), stream.channel, &bytes, 0)?;
        }
        wanted = server.next_request()?;
    }
    Ok(())
}
