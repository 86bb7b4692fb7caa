//! Making a PNG on the device, from a drawing on the page and some words.

use js_sys::{Promise, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, CanvasRenderingContext2d, Element, HtmlCanvasElement, HtmlImageElement, Response, Url,
    XmlSerializer,
};

use super::files;

/// All that the stylesheet says about a drawing's shapes. An image cannot see the stylesheet.
const PAINT: [&str; 8] = [
    "color",
    "fill",
    "stroke",
    "stroke-width",
    "stroke-opacity",
    "stroke-dasharray",
    "stroke-linecap",
    "stroke-linejoin",
];

pub struct Canvas {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
}

/// What the stylesheet makes of one of an element's properties.
pub fn computed(element: &Element, property: &str) -> String {
    let style = window().get_computed_style(element).ok().flatten();
    let value = style.and_then(|style| style.get_property_value(property).ok());
    value.unwrap_or_default()
}

impl Canvas {
    /// Begins as a copy of `drawing`, an `svg` on the page that has a width and a height, and uses
    /// the symbols at the address `sprite`.
    pub async fn of(drawing: &Element, sprite: &str) -> Result<Self, JsValue> {
        let markup = painted_markup(drawing)?.replace(&format!("\"{sprite}#"), "\"#");
        let response = JsFuture::from(window().fetch_with_str(sprite)).await?;
        let symbols = JsFuture::from(response.unchecked_into::<Response>().text()?).await?;
        let opened = markup.strip_suffix("</svg>").unwrap_or_default();
        let whole = format!("{opened}{}</svg>", symbols.as_string().unwrap_or_default());
        let image = load(&files::blob(&whole, "image/svg+xml")?).await?;

        let element: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
        element.set_width(image.width());
        element.set_height(image.height());
        let context = element.get_context("2d")?.ok_or(JsValue::NULL)?;
        let context: CanvasRenderingContext2d = context.unchecked_into();
        context.draw_image_with_html_image_element(&image, 0.0, 0.0)?;
        context.set_text_align("left");
        context.set_text_baseline("middle");
        Ok(Self { element, context })
    }

    /// The language chooses between the Chinese and the Japanese forms of a character.
    pub fn set_script(&self, language: &str, is_right_to_left: bool) {
        let direction = if is_right_to_left { "rtl" } else { "ltr" };
        self.element.set_lang(language);
        for (property, value) in [("direction", direction), ("lang", language)] {
            drop(Reflect::set(&self.context, &property.into(), &value.into()));
        }
    }

    pub fn set_font(&self, font: &str) {
        self.context.set_font(font);
    }

    pub fn width_of(&self, text: &str) -> f64 {
        (self.context.measure_text(text)).map_or(0.0, |measured| measured.width())
    }

    /// `x` is its left edge in either direction, and `y` its middle.
    pub fn write(&self, text: &str, x: f64, y: f64, colour: &str) {
        self.context.set_fill_style_str(colour);
        drop(self.context.fill_text(text, x, y));
    }

    pub async fn png(&self) -> Result<Blob, JsValue> {
        let made = Promise::new(&mut |resolve, reject| {
            if self.element.to_blob(&resolve).is_err() {
                drop(reject.call0(&JsValue::NULL));
            }
        });
        JsFuture::from(made).await?.dyn_into()
    }
}

fn painted_markup(drawing: &Element) -> Result<String, JsValue> {
    let copy: Element = drawing.clone_node_with_deep(true)?.unchecked_into();
    let shapes = drawing.query_selector_all("*")?;
    let copies = copy.query_selector_all("*")?;
    let pairs = (0..shapes.length()).filter_map(|at| shapes.get(at).zip(copies.get(at)));
    for (shape, copy) in pairs {
        for property in PAINT {
            let value = computed(shape.unchecked_ref(), property);
            (copy.unchecked_ref::<Element>()).set_attribute(property, &value)?;
        }
    }
    XmlSerializer::new()?.serialize_to_string(&copy)
}

async fn load(file: &Blob) -> Result<HtmlImageElement, JsValue> {
    let (image, address) = (
        HtmlImageElement::new()?,
        Url::create_object_url_with_blob(file)?,
    );
    let loading = Promise::new(&mut |resolve, reject| {
        image.set_onload(Some(&resolve));
        image.set_onerror(Some(&reject));
    });
    image.set_src(&address);
    let loaded = JsFuture::from(loading).await;
    Url::revoke_object_url(&address)?;
    loaded.map(|_| image)
}
