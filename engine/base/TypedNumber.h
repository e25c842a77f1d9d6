// Numbers as people type them.
#pragma once

#include <QString>

#include <optional>

namespace zstep {

/// Full-width digits and signs, a true minus sign and an ideographic full stop become their plain selves.
inline QString withPlainDigits(const QString &typed)
{
    return typed.normalized(QString::NormalizationForm_KC)
        .replace(QChar(0x2212), u'-')
        .replace(QChar(0x3002), u'.');
}

/// The same for one number alone, in which a comma is a decimal point.
inline QString plainNumber(const QString &typed)
{
    return withPlainDigits(typed).trimmed().replace(u',', u'.');
}

inline std::optional<double> typedNumber(const QString &typed)
{
    bool ok = false;
    const double number = plainNumber(typed).toDouble(&ok);
    return ok ? std::optional(number) : std::nullopt;
}

} // namespace zstep
