//! The HTML page, in a real browser, and the SVG pictures.

mod browser;

use std::io::Write;

use browser::Browser;
use eureka_sudoku::generate::Generator;
use eureka_sudoku::render::{self, Level};
use eureka_sudoku::{Family, Path, Solver, Technique};
use serde_json::{Value, json};

const LABEL: &str = r#"<script>throw 1</script> <img src="x.png"> & more"#;
const SHOWN: &str = "[...document.querySelectorAll('section')].filter(it => it.offsetHeight)";

/// A path that starts with singles and has a W-Wing.
fn path() -> Path {
    let paths = Generator::new(1).puzzles().map(|puzzle| Solver::new().explain(&puzzle.unwrap()));
    let suits = |path: &Path| {
        path.steps()[..3].iter().all(|step| step.technique().family() == Family::Singles)
            && path.steps().iter().any(|step| step.technique() == Technique::WWing)
    };
    paths.take(1000).find(suits).unwrap()
}

fn heading(browser: &mut Browser) -> Value {
    browser.value(&format!("{SHOWN}.map(it => it.querySelector('h2').textContent).join()"))
}

#[test]
fn the_page_works_in_a_browser() {
    let Some(mut browser) = Browser::start() else {
        assert!(std::env::var_os("EUREKA_NEEDS_BROWSER").is_none(), "there is no Chromium");
        // Written directly, since the test harness hides what `eprintln!` prints.
        return std::io::stderr()
            .write_all(b"skipped: there is no Chromium on the path\n")
            .unwrap();
    };
    let path = path();
    let url = browser.open(&render::html([(LABEL, &path)]));
    assert_eq!(browser.value("document.querySelector('h1').textContent"), LABEL);

    steps_with_keys_and_buttons(&mut browser, &path);
    lights_the_node_pointed_at(&mut browser, &path);
    suits_a_phone_the_dark_and_paper(&mut browser, &path);

    assert_eq!(browser.events("Runtime.exceptionThrown"), [&Value::Null; 0]);
    assert_eq!(browser.events("Log.entryAdded"), [&Value::Null; 0]);
    let requests = browser.events("Network.requestWillBeSent");
    assert_eq!(requests.iter().map(|it| &it["request"]["url"]).collect::<Vec<_>>(), [&json!(url)]);
}

#[test]
fn a_page_that_was_cut_off_works_as_far_as_it_goes() {
    let Some(mut browser) = Browser::start() else { return };
    let (path, damaged) = (path(), render::page::damaged(1, LABEL));
    let article = render::page::article(2, "", &path);
    let cut = &article[..article.rfind("<section").unwrap()];
    browser.open(&[render::page::start("first").as_str(), &damaged, &article, cut].concat());
    let text = browser.value("document.querySelector('.damaged p').textContent");
    assert!(text.as_str().unwrap().ends_with(LABEL));
    assert_eq!(browser.value("document.querySelectorAll('.live').length"), 1);
    assert_eq!(browser.value("document.title"), "Sudoku, step by step");
    assert_eq!(browser.events("Runtime.exceptionThrown"), [&Value::Null; 0]);
}

fn steps_with_keys_and_buttons(browser: &mut Browser, path: &Path) {
    let title = |at: usize| format!("{}. {}", at + 1, path.steps()[at].title());
    assert_eq!(heading(browser), title(0));
    browser.press("ArrowRight");
    browser.click(".next");
    assert_eq!(heading(browser), title(2));
    browser.click(".back");
    assert_eq!(heading(browser), title(1));
    browser.press("ArrowLeft");
    browser.press("ArrowLeft");
    assert_eq!(heading(browser), title(0));

    browser.click(".skip");
    for (at, step) in path.steps().iter().enumerate() {
        if step.technique().family() != Family::Singles {
            assert_eq!(heading(browser), title(at));
            browser.press("ArrowRight");
        }
    }
    assert_eq!(heading(browser), "The end");
    browser.click(".skip");
}

fn lights_the_node_pointed_at(browser: &mut Browser, path: &Path) {
    let at = path.steps().iter().position(|step| step.technique() == Technique::WWing).unwrap();
    browser.click(&format!("nav li:nth-child({}) button", at + 1));
    let places = |selector: &str| {
        format!(
            "[...{SHOWN}[0].querySelectorAll('{selector}')].map(it => it.getAttribute('cx') + ',' + it.getAttribute('cy'))"
        )
    };
    browser.point_at("section[aria-current] pre span:last-child");
    let lit = browser.value(&places(".lights circle"));
    assert_eq!(lit.as_array().unwrap().len(), path.steps()[at].eliminations().count());
    let struck = browser.value(&places(".removed"));
    assert!(lit.as_array().unwrap().iter().all(|place| struck.as_array().unwrap().contains(place)));
    browser.point_at("section[aria-current] h2");
    assert_eq!(browser.value(&places(".lights circle")), json!([]));
}

fn suits_a_phone_the_dark_and_paper(browser: &mut Browser, path: &Path) {
    let phone = json!({"width": 360, "height": 740, "deviceScaleFactor": 2, "mobile": true});
    browser.call("Emulation.setDeviceMetricsOverride", phone);
    assert_eq!(browser.value("document.documentElement.scrollWidth"), 360);

    let mut ink = |scheme: &str| {
        let features = json!([{"name": "prefers-color-scheme", "value": scheme}]);
        browser.call("Emulation.setEmulatedMedia", json!({"features": features}));
        browser.value("getComputedStyle(document.querySelector('.given')).fill")
    };
    assert_ne!(ink("dark"), ink("light"));

    browser.call("Emulation.setEmulatedMedia", json!({"media": "print"}));
    assert_eq!(browser.value(&format!("{SHOWN}.length")), path.steps().len() + 1);
}

#[test]
fn pictures_are_well_formed_and_show_the_step() {
    for step in path().steps() {
        let svg = render::svg(step);
        let mut reader = quick_xml::Reader::from_str(&svg);
        while reader.read_event().unwrap() != quick_xml::events::Event::Eof {}
        // The key has one more of each mark that is used.
        let count =
            |class: &str| svg.matches(&format!("class=\"{class}")).count().saturating_sub(1);
        assert_eq!(count("strike"), step.eliminations().count());
        if step.technique() == Technique::WWing {
            assert_eq!((count("strong"), count("weak")), (3, 2));
        }
    }
}

#[test]
fn a_partial_hint_does_not_show_the_answer() {
    let hint = Solver::new().hint(path().puzzle());
    let shows = |level| render::hint_svg(&hint, level).contains("class=\"placed");
    assert_eq!([Level::Technique, Level::Place, Level::Whole].map(shows), [false, false, true]);
}
