//! HTTP: takes connections, turns away whoever may not ask, and reads the rest into calls.

use std::collections::HashMap;
use std::convert::Infallible;
use std::net::{IpAddr, TcpListener};
use std::sync::{Arc, LazyLock, Mutex};
use std::time::Duration;

use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{self, HeaderMap, HeaderValue};
use hyper::http::request::Parts;
use hyper::http::uri::Authority;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;

use super::call::{Call, Handled, Refusal, Reply};
use super::routes::{Access, ROUTES, Route};
use super::{School, classes, joining, lock, pages};
use crate::core::locale::{Language, Message};

/// In all, and from one other computer. A browser opens six, and a proxy or a router may stand for a school.
const MOST_CONNECTIONS: (usize, usize) = (4000, 1000);
/// How long a request's head, and then its body, may take to come.
const PATIENCE: (Duration, Duration) = (Duration::from_secs(30), Duration::from_secs(600));
/// The bytes of pupils' requests that are in memory at once.
const PUPILS_BODIES: usize = 96 << 20;
const THREADS: usize = 16;

/// The studio's page has a policy of its own besides, which names its script.
const POLICY: &str = "default-src 'self'; img-src 'self' data:; form-action 'self'; frame-ancestors 'none'; base-uri 'none'";
pub(super) const STUDIO_POLICY: &str = "frame-ancestors 'none'";

static ROUTER: LazyLock<matchit::Router<&str>> = LazyLock::new(|| {
    let mut router = matchit::Router::new();
    // A path with two methods is there already the second time.
    ROUTES.iter().for_each(|route| _ = router.insert(route.path, route.path));
    router
});

struct Server {
    school: Arc<School>,
    connections: Mutex<HashMap<IpAddr, usize>>,
    /// Each pupil has one request read at a time, so that slow ones hold up nobody else.
    reading: Mutex<HashMap<i64, Arc<Semaphore>>>,
    room: Semaphore,
}

/// Answers for as long as the process lives.
pub(super) fn serve(school: Arc<School>, listener: TcpListener) -> std::io::Result<()> {
    listener.set_nonblocking(true)?;
    let mut builder = tokio::runtime::Builder::new_current_thread();
    let runtime =
        builder.enable_all().max_blocking_threads(THREADS).thread_stack_size(8 << 20).build()?;
    let server = Arc::new(Server {
        school,
        connections: Mutex::default(),
        reading: Mutex::default(),
        room: Semaphore::new(PUPILS_BODIES),
    });
    runtime.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        loop {
            match listener.accept().await {
                Ok((stream, peer)) => {
                    _ = tokio::spawn(Arc::clone(&server).converse(stream, peer.ip().to_canonical()))
                }
                // There may be no file handle left until a connection ends.
                Err(_) => tokio::time::sleep(Duration::from_millis(100)).await,
            }
        }
    })
}

fn text(headers: &HeaderMap, name: impl header::AsHeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

fn forbidden(id: &'static str) -> Refusal {
    Refusal(StatusCode::FORBIDDEN, Message::new(id))
}

/// Refuses what another site has sent, or has had sent by pointing a name of its own at this computer.
fn check_origin(school: &School, head: &Parts) -> Result<(), Refusal> {
    let host = text(&head.headers, header::HOST).unwrap_or_default();
    let name = host.parse::<Authority>().map(|it| it.host().to_lowercase()).unwrap_or_default();
    let is_here = |address: &str| {
        address
            .trim_end_matches('/')
            .split_once("://")
            .is_some_and(|(_, own)| own.eq_ignore_ascii_case(host))
    };
    let is_local = name.starts_with('[')
        || name.parse::<IpAddr>().is_ok()
        || !name.trim_end_matches(".local").contains('.');
    if !is_local && !school.addresses.iter().any(|address| is_here(address)) {
        return Err(forbidden("school-other-name"));
    }
    let is_link =
        head.method == Method::GET && text(&head.headers, "Sec-Fetch-Mode") == Some("navigate");
    let is_foreign =
        text(&head.headers, "Sec-Fetch-Site").is_some_and(|site| site.ends_with("-site"));
    let is_own =
        head.headers.get(header::ORIGIN).is_none_or(|origin| origin.to_str().is_ok_and(is_here));
    if is_own && (is_link || !is_foreign) { Ok(()) } else { Err(forbidden("school-other-site")) }
}

fn pairs(encoded: &[u8]) -> impl Iterator<Item = (String, String)> {
    form_urlencoded::parse(encoded).into_owned()
}

async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    let failed = |_| Refusal(StatusCode::INTERNAL_SERVER_ERROR, Message::new("job-failed"));
    spawn_blocking(work).await.map_err(failed)?
}

impl Server {
    async fn converse(self: Arc<Self>, stream: tokio::net::TcpStream, peer: IpAddr) {
        let has_room = {
            let mut open = lock(&self.connections);
            *open.entry(peer).or_default() += 1;
            open.values().sum::<usize>() <= MOST_CONNECTIONS.0
                && (peer.is_loopback() || open[&peer] <= MOST_CONNECTIONS.1)
        };
        if has_room {
            _ = stream.set_nodelay(true);
            let service = service_fn(|request| async {
                Ok::<_, Infallible>(self.respond(request, peer).await)
            });
            let mut builder = http1::Builder::new();
            builder.timer(TokioTimer::new()).header_read_timeout(PATIENCE.0).max_buf_size(64 << 10);
            _ = builder.serve_connection(TokioIo::new(stream), service).await;
        }
        let mut open = lock(&self.connections);
        open.entry(peer).and_modify(|count| *count -= 1);
        open.retain(|_, count| *count > 0);
    }

    async fn respond(&self, request: Request<Incoming>, peer: IpAddr) -> Response<Full<Bytes>> {
        let (head, body) = request.into_parts();
        let call = self.call(&head, peer);
        let (language, is_page) = (call.language, !head.uri.path().starts_with("/api/"));
        let refused = |Refusal(status, problem)| Reply {
            status,
            ..if is_page {
                pages::refusal(&problem, language)
            } else {
                Reply::json(&problem.text(language))
            }
        };
        let reply = self.handle(call, &head, body).await.unwrap_or_else(refused);
        tokio::time::sleep(reply.delay).await;
        let mut response = Response::new(Full::new(reply.body));
        *response.status_mut() = reply.status;
        let always = [
            (header::CONTENT_SECURITY_POLICY, POLICY),
            (header::CACHE_CONTROL, "private, no-store"),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (header::REFERRER_POLICY, "same-origin"),
            (header::HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
        ];
        for (name, value) in
            always.map(|(name, value)| (name, value.to_owned())).into_iter().chain(reply.headers)
        {
            if name != header::SET_COOKIE {
                response.headers_mut().remove(&name);
            }
            response
                .headers_mut()
                .extend(HeaderValue::try_from(value).ok().map(|value| (name, value)));
        }
        response
    }

    /// All of a call that its head tells.
    fn call(&self, head: &Parts, peer: IpAddr) -> Call {
        let cookies =
            cookie::Cookie::split_parse(text(&head.headers, header::COOKIE).unwrap_or_default());
        let cookies = Vec::from_iter(
            cookies.flatten().map(|it| (it.name().to_owned(), it.value().to_owned())),
        );
        let chosen = cookies
            .iter()
            .filter(|(name, _)| name == classes::LANGUAGE.0)
            .map(|(_, code)| code.as_str());
        let accepted =
            text(&head.headers, header::ACCEPT_LANGUAGE).unwrap_or_default().split([',', ';', ' ']);
        let language =
            chosen.chain(accepted).find_map(Language::from_code).unwrap_or(self.school.language);
        let forwarded = text(&head.headers, "X-Forwarded-For")
            .filter(|_| self.school.is_proxied && peer.is_loopback());
        let peer =
            forwarded.and_then(|all| all.rsplit(',').next()?.trim().parse().ok()).unwrap_or(peer);
        let school = Arc::clone(&self.school);
        Call {
            school,
            language,
            peer,
            cookies,
            fields: Vec::new(),
            files: Vec::new(),
            body: Bytes::new(),
            session: None,
        }
    }

    async fn handle(&self, mut call: Call, head: &Parts, body: Incoming) -> Handled {
        check_origin(&self.school, head)?;
        let found = ROUTER.at(head.uri.path()).map_err(|_| Refusal::missing())?;
        let route =
            ROUTES.iter().find(|route| route.path == *found.value && route.method == head.method);
        let route = route.ok_or_else(Refusal::missing)?;
        call.fields
            .extend(found.params.iter().map(|(name, value)| (name.to_owned(), value.to_owned())));
        call.fields.extend(pairs(head.uri.query().unwrap_or_default().as_bytes()));
        let token = text(&head.headers, header::AUTHORIZATION)
            .and_then(|it| it.strip_prefix("Bearer "))
            .unwrap_or_default()
            .to_owned();
        let mut call = blocking(move || match route.access {
            Access::Anybody => Ok(call),
            Access::Pupil => joining::admit(call, token),
            Access::Teacher => classes::admit(call),
        })
        .await?;
        let length = body
            .size_hint()
            .exact()
            .map_or(route.largest, |length| length.try_into().unwrap_or(usize::MAX));
        if length > route.largest {
            return Err(too_large(route));
        }
        let own = call.session.as_ref().map(|(pupil, _)| {
            Arc::clone(
                lock(&self.reading).entry(*pupil).or_insert_with(|| Semaphore::new(1).into()),
            )
        });
        let _held = match &own {
            Some(own) => Some((own.acquire().await, self.room.acquire_many(length as u32).await)),
            None => None,
        };
        let patience = if route.access == Access::Teacher { PATIENCE.1 } else { PATIENCE.0 };
        let reading = read(
            &mut call,
            text(&head.headers, header::CONTENT_TYPE).unwrap_or_default(),
            body,
            route,
        );
        tokio::time::timeout(patience, reading).await.map_err(|_| Refusal::malformed())??;
        blocking(move || (route.handle)(&call)).await
    }
}

fn too_large(route: &Route) -> Refusal {
    let limit = Message::new("school-too-large").with("kilobytes", route.largest >> 10);
    Refusal(StatusCode::PAYLOAD_TOO_LARGE, limit)
}

async fn read(call: &mut Call, kind: &str, body: Incoming, route: &Route) -> Result<(), Refusal> {
    let body = Limited::new(body, route.largest);
    let Ok(boundary) = multer::parse_boundary(kind) else {
        call.body = body.collect().await.map_err(|_| too_large(route))?.to_bytes();
        if kind.starts_with("application/x-www-form-urlencoded") {
            call.fields.extend(pairs(&call.body));
        }
        return Ok(());
    };
    let mut parts = multer::Multipart::new(body.into_data_stream(), boundary);
    while let Some(part) = parts.next_field().await.map_err(|_| Refusal::malformed())? {
        let (name, file) =
            (part.name().unwrap_or_default().to_owned(), part.file_name().map(str::to_owned));
        let bytes = part.bytes().await.map_err(|_| Refusal::malformed())?;
        match file {
            // A picker that was left empty sends a file with no name.
            Some(file) => call.files.extend((!file.is_empty()).then(|| (file, bytes.into()))),
            None => call.fields.push((name, String::from_utf8_lossy(&bytes).into_owned())),
        }
    }
    Ok(())
}
