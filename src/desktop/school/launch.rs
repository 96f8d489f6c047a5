//! Starts the server, from the command line or from the launcher.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::database::{self, failure};
use super::site::Site;
use super::{School, http, lock, marking};
use crate::core::locale::{Language, Message};
use crate::desktop::host;
use crate::system::{StoreError, System, Teaching};

/// Cards have the address on them, so it should be the same each time.
pub(crate) const USUAL_PORT: u16 = 8642;

pub(crate) struct Launch {
    pub(crate) folder: PathBuf,
    pub(crate) socket: SocketAddr,
    /// What pupils type, where that is a name or a proxy is in front.
    pub(crate) address: Option<String>,
    pub(crate) language: Language,
}

/// A server that has its port, and answers once it runs.
pub(crate) struct Listening {
    pub(super) school: Arc<School>,
    listener: TcpListener,
    /// How this computer reaches it.
    own_address: String,
}

/// Only its owner may look into the folder, since the file has the teacher's secret.
fn make_folder(folder: &Path) -> std::io::Result<()> {
    let mut builder = std::fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    let mut options = std::fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(folder.join(database::FILE)).map(drop)
}

/// The addresses of a socket on this computer's networks. Those of virtual machines come last.
fn addresses(socket: SocketAddr) -> Vec<String> {
    let mut all = if_addrs::get_if_addrs().unwrap_or_default();
    all.retain(|it| {
        socket.ip().is_unspecified()
            && it.ip().is_ipv4()
            && !it.is_loopback()
            && !it.is_link_local()
    });
    let is_virtual = |name: &str| {
        ["docker", "veth", "virbr", "vmnet", "vbox", "virtual", "vmware"]
            .iter()
            .any(|it| name.contains(it))
    };
    all.sort_by_key(|it| is_virtual(&it.name.to_lowercase()));
    let own = all.is_empty().then(|| reachable(socket).ip());
    let all = all.iter().map(if_addrs::Interface::ip).chain(own);
    all.map(|ip| format!("http://{}/", SocketAddr::new(ip, socket.port()))).collect()
}

fn reachable(socket: SocketAddr) -> SocketAddr {
    if socket.ip().is_unspecified() { (Ipv4Addr::LOCALHOST, socket.port()).into() } else { socket }
}

impl Launch {
    pub(crate) fn listen(&self) -> Result<Listening, Message> {
        self.listen_with(host::system(), Site::built_in()?)
    }

    pub(super) fn listen_with(&self, system: System, site: Site) -> Result<Listening, Message> {
        let in_folder = |problem: Message| problem.in_file(&self.folder.display().to_string());
        make_folder(&self.folder).map_err(|error| in_folder(StoreError::from(error).into()))?;
        let database = database::open(&self.folder.join(database::FILE)).map_err(in_folder)?;
        let refused = |error: std::io::Error| {
            Message::new("school-no-port")
                .with("socket", self.socket.to_string())
                .with("cause", error.to_string())
        };
        let listener = TcpListener::bind(self.socket).map_err(refused)?;
        let socket = listener.local_addr().map_err(refused)?;
        let given =
            self.address.as_ref().map(|address| format!("{}/", address.trim_end_matches('/')));
        let own_address = given.clone().unwrap_or_else(|| format!("http://{}/", reachable(socket)));
        let school = Arc::new(School {
            system,
            database: Mutex::new(database),
            site,
            language: self.language,
            is_proxied: given.is_some(),
            addresses: given.map_or_else(|| addresses(socket), |address| vec![address]),
            is_reached: false.into(),
            present: Mutex::default(),
            guesses: Mutex::default(),
            queue: Default::default(),
            exercises: Default::default(),
            offered: Mutex::default(),
            import: Mutex::default(),
        });
        Ok(Listening { school, listener, own_address })
    }
}

impl Listening {
    pub(crate) fn pupils_address(&self) -> &str {
        &self.school.addresses[0]
    }

    pub(crate) fn teachers_address(&self) -> Result<String, Message> {
        self.school.teachers_address(&self.own_address)
    }

    /// Answers for as long as the process lives.
    pub(crate) fn run(self) -> Result<(), Message> {
        let school = Arc::clone(&self.school);
        std::thread::Builder::new()
            .stack_size(8 << 20)
            .spawn(move || marking::work(&school))
            .map_err(failure)?;
        http::serve(self.school, self.listener).map_err(failure)
    }
}

/// The server that the launcher starts, once it is asked to, and how this computer reaches it.
pub(crate) struct OwnSchool(PathBuf, Mutex<Option<(Arc<School>, String)>>);

impl OwnSchool {
    pub(crate) fn in_folder(folder: PathBuf) -> Self {
        Self(folder, Mutex::default())
    }

    fn start(&self, language: Language) -> Result<(Arc<School>, String), Message> {
        let at = |port| Launch {
            folder: self.0.clone(),
            socket: (IpAddr::from(Ipv4Addr::UNSPECIFIED), port).into(),
            address: None,
            language,
        };
        let listening = at(USUAL_PORT).listen().or_else(|_| at(0).listen())?;
        let started = (Arc::clone(&listening.school), listening.own_address.clone());
        std::thread::Builder::new().spawn(|| listening.run()).map_err(failure)?;
        Ok(started)
    }
}

impl Teaching for OwnSchool {
    fn open(&self, exercise: Option<Vec<u8>>, language: Language) -> Result<Message, Message> {
        let mut started = lock(&self.1);
        let (school, own_address) = started.take().map_or_else(|| self.start(language), Ok)?;
        let address = school.teachers_address(&own_address);
        *lock(&school.offered) = exercise;
        let told = Message::new("school-started").with("address", school.addresses[0].as_str());
        *started = Some((school, own_address));
        let address = format!("{}?language={}", address?, language.code());
        // The window may be on the projector, so the secret is shown only if there is no other way.
        open::that_detached(&address)
            .map(|()| told)
            .map_err(|_| Message::new("school-no-browser").with("address", address))
    }
}
