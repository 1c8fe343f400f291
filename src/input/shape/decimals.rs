//! Numbers with decimal places, to and from text.

/// A number that is held as a whole number of its last decimal place.
pub fn decimal(number: i128, decimals: u32) -> String {
    if decimals == 0 {
        return number.to_string();
    }
    let (size, unit, width) = (number.unsigned_abs(), 10u128.pow(decimals), decimals as usize);
    format!("{}{}.{:0width$}", if number < 0 { "-" } else { "" }, size / unit, size % unit)
}

/// `-1.50` as -150 and 2 places.
pub fn parse_decimal(text: &str) -> Option<(i128, u32)> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let is_plain = fraction.bytes().all(|byte| byte.is_ascii_digit());
    Some((format!("{whole}{fraction}").parse().ok().filter(|_| is_plain)?, fraction.len() as u32))
}

/// A number such as `2.50` or `1e-3`, as a whole number of its last place, if it has no more places.
pub fn scaled(text: &str, decimals: u32) -> Option<i128> {
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (number, places) = parse_decimal(digits)?;
    let shift = i64::from(decimals) - i64::from(places) + i64::from(exponent.parse::<i32>().ok()?);
    let unit = 10i128.checked_pow(u32::try_from(shift.unsigned_abs()).ok()?)?;
    if shift >= 0 { number.checked_mul(unit) } else { (number % unit == 0).then(|| number / unit) }
}
