//! Photographs a sheet, and saves pictures as files.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage};
use imageproc::filter::gaussian_blur_f32;
use imageproc::geometric_transformations::{Border, Interpolation, Projection, warp};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// The sheet on a table: askew, a little out of focus, grainy, and partly in shadow.
pub fn photograph(sheet: &RgbImage, seed: u64) -> RgbImage {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (width, height) = (sheet.width() as f32, sheet.height() as f32);
    let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)];
    let mut inwards = |share: f32| share + (0.5 - share) * random.random_range(0.0..0.24);
    let perspective = Projection::from_control_points(
        corners.map(|(x, y)| (x * width, y * height)),
        corners.map(|(x, y)| (inwards(x) * width, inwards(y) * height)),
    );
    let table = Border::Constant(Rgb([110, 80, 50]));
    let seen = warp(sheet, perspective.unwrap(), Interpolation::Bilinear, table);
    let mut photo = gaussian_blur_f32(&seen, random.random_range(0.6..1.2));
    let slope = random.random_range(-1.0..1.0);
    for (x, y, pixel) in photo.enumerate_pixels_mut() {
        let beyond_edge = x as f32 - width / 2.0 + slope * (y as f32 - height / 2.0);
        let light = 0.8 - 0.3 * (beyond_edge / 40.0).clamp(0.0, 1.0);
        let grain = random.random_range(-6.0..6.0);
        pixel.0 = pixel.0.map(|value| (f32::from(value) * light + grain) as u8);
    }
    photo
}

pub fn save(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

pub fn png(picture: impl Into<DynamicImage>) -> Vec<u8> {
    save(picture, ImageFormat::Png)
}

/// A JPEG file whose EXIF data have this orientation, from 1 to 8.
pub fn oriented_jpeg(picture: &RgbImage, orientation: u8) -> Vec<u8> {
    let header = b"II*\0\x08\0\0\0\x01\0";
    let entry = [0x12, 0x01, 3, 0, 1, 0, 0, 0, orientation, 0, 0, 0];
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new(&mut file);
    encoder.set_exif_metadata([&header[..], &entry, &[0; 4]].concat()).unwrap();
    picture.write_with_encoder(encoder).unwrap();
    file
}
