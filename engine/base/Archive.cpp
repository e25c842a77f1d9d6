#include "Archive.h"

#include <QDir>

#include <zip.h>

namespace zstep {

Archive::Archive(const QString &path)
{
    if (zip_t *opened = zip_open(path.toUtf8().constData(), ZIP_RDONLY, nullptr))
        m_zip.reset(opened, zip_discard);
    for (zip_int64_t entry = 0; m_zip && entry < zip_get_num_entries(m_zip.get(), 0); ++entry) {
        m_namesAreGuessed |= !QByteArrayView(zip_get_name(m_zip.get(), entry, ZIP_FL_ENC_RAW)).isValidUtf8();
        // Some Windows programs write backslashes.
        const QString name = QString::fromUtf8(zip_get_name(m_zip.get(), entry, 0)).replace(u'\\', u'/');
        if (!name.isEmpty() && !name.endsWith(u'/')) {
            m_files << QDir::cleanPath(name);
            m_entries.push_back(entry);
        }
    }
}

qint64 Archive::sizeOf(const QString &file) const
{
    zip_stat_t facts;
    zip_stat_init(&facts);
    zip_stat_index(m_zip.get(), m_entries.at(m_files.indexOf(file)), 0, &facts);
    return static_cast<qint64>(std::min<zip_uint64_t>(facts.size, std::numeric_limits<qint64>::max()));
}

QByteArray Archive::read(const QString &file) const
{
    const auto fail = [](const char *cause) {
        throw BadInput(Messages::tr("The file cannot be read: %1.").arg(QString::fromUtf8(cause)));
    };
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> entry(
        zip_fopen_index(m_zip.get(), m_entries.at(m_files.indexOf(file)), 0), zip_fclose);
    if (!entry)
        fail(zip_strerror(m_zip.get()));

    // The checksum is tested only by a read that meets the end.
    QByteArray bytes(static_cast<qsizetype>(sizeOf(file)), Qt::Uninitialized);
    char beyond = 0;
    if (zip_fread(entry.get(), bytes.data(), bytes.size()) != bytes.size() ||
        zip_fread(entry.get(), &beyond, 1) != 0)
        fail(zip_file_strerror(entry.get()));
    return bytes;
}

void Archive::write(const QString &path, const QString &folder, const QStringList &files)
{
    zip_t *archive = zip_open(path.toUtf8().constData(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    bool whole = archive != nullptr;
    for (const QString &file : files) {
        zip_source_t *source = whole ? zip_source_file(archive, file.toUtf8().constData(), 0, -1) : nullptr;
        const zip_int64_t entry =
            source ? zip_file_add(archive, QDir(folder).relativeFilePath(file).toUtf8().constData(), source,
                                  ZIP_FL_ENC_UTF_8)
                   : -1;
        constexpr int quickest = 1;
        whole = entry >= 0 && zip_set_file_compression(archive, entry, ZIP_CM_DEFLATE, quickest) == 0;
    }
    if (whole && zip_close(archive) == 0)
        return;
    const QString cause = QString::fromUtf8(archive ? zip_strerror(archive) : "zip");
    zip_discard(archive);
    throw BadInput(Messages::tr("The file cannot be written: %1.").arg(cause), {}, path);
}

} // namespace zstep
