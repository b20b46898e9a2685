//! Drives a headless Chromium over its debugging pipe.

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
    --disable-background-networking --disable-component-update --remote-debugging-pipe";

pub struct Browser {
    child: Child,
    replies: BufReader<ChildStdout>,
    folder: TempDir,
    session: Option<Value>,
    calls: u64,
    events: Vec<Value>,
}

impl Browser {
    /// `html` on a laptop's screen; or `None`, which it says, if there is no Chromium on the path.
    pub fn showing(html: &str) -> Option<Self> {
        let Some(mut browser) = Self::start() else {
            assert!(std::env::var_os("EUREKA_NEEDS_BROWSER").is_none(), "there is no Chromium");
            // Written directly, since the test harness hides what `eprintln!` prints.
            std::io::stderr().write_all(b"skipped: there is no Chromium on the path\n").unwrap();
            return None;
        };
        browser.resize(1366, 768);
        browser.open(html);
        Some(browser)
    }

    /// Fails if the page has thrown or logged anything, or asked for anything but itself.
    pub fn assert_quiet(&self) {
        assert_eq!(self.events("Runtime.exceptionThrown"), [&Value::Null; 0]);
        assert_eq!(self.events("Log.entryAdded"), [&Value::Null; 0]);
        for event in self.events("Network.requestWillBeSent") {
            assert!(event["request"]["url"].as_str().unwrap().ends_with("/page.html"), "{event}");
        }
    }

    fn start() -> Option<Self> {
        let folders: Vec<_> = std::env::split_paths(&std::env::var_os("PATH")?).collect();
        let names = ["chromium", "chromium-browser", "google-chrome"].into_iter();
        let mut places = names.flat_map(|name| folders.iter().map(move |folder| folder.join(name)));
        let program: PathBuf = places.find(|place| cfg!(unix) && place.is_file())?;
        // Chromium talks on descriptors 3 and 4, and runs as root only without its sandbox.
        let script = format!(
            r#"[ "$(id -u)" = 0 ] && root=--no-sandbox
               exec "$0" {FLAGS} $root --user-data-dir="$1" 3<&0 4>&1 >/dev/null 2>&1"#
        );
        let folder = TempDir::new().unwrap();
        let mut shell = Command::new("sh");
        shell.args(["-c", &script]).arg(program).arg(folder.path().join("profile"));
        let mut child = shell.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(child.stdout.take().unwrap());
        let mut browser =
            Self { child, replies, folder, session: None, calls: 0, events: Vec::new() };

        let tab = browser.call("Target.createTarget", json!({"url": "about:blank"}));
        let attach = json!({"targetId": tab["targetId"], "flatten": true});
        browser.session = Some(browser.call("Target.attachToTarget", attach)["sessionId"].take());
        for domain in ["Page", "Runtime", "Network", "Log"] {
            browser.call(&format!("{domain}.enable"), json!({}));
        }
        Some(browser)
    }

    fn open(&mut self, html: &str) {
        let file = self.folder.path().join("page.html");
        std::fs::write(&file, html).unwrap();
        let url = format!("file://{}", file.display());
        self.events.clear();
        self.load("Page.navigate", json!({"url": url}));
    }

    /// Makes a call that loads a page, and waits for that.
    pub fn load(&mut self, method: &str, params: Value) {
        let loads = self.events("Page.loadEventFired").len();
        self.call(method, params);
        while self.events("Page.loadEventFired").len() == loads {
            let event = self.read();
            self.events.push(event);
        }
    }

    /// Runs `script`, which changes the address within the page, and waits for the page to follow.
    pub fn travel(&mut self, script: &str) {
        self.value(&format!(
            "new Promise(done => {{ addEventListener('hashchange', () => done(), {{once: true}}); {script} }})"
        ));
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        let size = json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < 600});
        self.call("Emulation.setDeviceMetricsOverride", size);
    }

    /// `expression` for each element, `it`, that matches and can be seen.
    pub fn each(&mut self, selector: &str, expression: &str) -> Vec<String> {
        let seen = format!(
            "[...document.querySelectorAll('{selector}')].filter(it => it.checkVisibility())"
        );
        serde_json::from_value(self.value(&format!("{seen}.map(it => String({expression}))")))
            .unwrap()
    }

    /// The text of all that matches and can be seen.
    pub fn text(&mut self, selector: &str) -> String {
        self.each(selector, "it.textContent").concat()
    }

    pub fn call(&mut self, method: &str, params: Value) -> Value {
        self.calls += 1;
        let mut message = json!({"id": self.calls, "method": method, "params": params});
        if let Some(session) = &self.session {
            message["sessionId"] = session.clone();
        }
        write!(self.child.stdin.as_mut().unwrap(), "{message}\0").unwrap();
        loop {
            let mut reply = self.read();
            if reply["id"] == self.calls {
                assert!(reply["error"].is_null(), "{method}: {reply}");
                return reply["result"].take();
            }
            self.events.push(reply);
        }
    }

    pub fn value(&mut self, expression: &str) -> Value {
        let params = json!({"expression": expression, "returnByValue": true, "awaitPromise": true});
        let mut reply = self.call("Runtime.evaluate", params);
        assert!(reply["exceptionDetails"].is_null(), "{expression}: {reply}");
        reply["result"]["value"].take()
    }

    pub fn press(&mut self, key: &str) {
        let (key, modifiers) = key.strip_prefix("Shift+").map_or((key, 0), |key| (key, 8));
        self.call(
            "Input.dispatchKeyEvent",
            json!({"type": "keyDown", "key": key, "modifiers": modifiers}),
        );
    }

    /// Moves the mouse over the first element that matches, and returns where that is.
    pub fn point_at(&mut self, selector: &str) -> Value {
        let mut event = self.value(&format!(
            "{{ const it = document.querySelector('{selector}'); it.scrollIntoView({{block: 'nearest'}});
                const box = it.getClientRects()[0];
                ({{type: 'mouseMoved', x: box.x + box.width / 2, y: box.y + box.height / 2}}) }}"
        ));
        self.call("Input.dispatchMouseEvent", event.clone());
        event["button"] = json!("left");
        event["clickCount"] = json!(1);
        event
    }

    pub fn click(&mut self, selector: &str) {
        let mut event = self.point_at(selector);
        for kind in ["mousePressed", "mouseReleased"] {
            event["type"] = json!(kind);
            self.call("Input.dispatchMouseEvent", event.clone());
        }
    }

    /// The details of each event of this name since the page was opened.
    pub fn events(&self, method: &str) -> Vec<&Value> {
        let named = self.events.iter().filter(|event| event["method"] == method);
        named.map(|event| &event["params"]).collect()
    }

    fn read(&mut self) -> Value {
        let mut bytes = Vec::new();
        self.replies.read_until(0, &mut bytes).unwrap();
        assert_eq!(bytes.pop(), Some(0), "the browser has ended");
        serde_json::from_slice(&bytes).unwrap()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // Closing its pipe ends the browser.
        drop(self.child.stdin.take());
        let _ = self.child.wait();
    }
}
