// The JSON Schema of the lesson format, made from the same tables that read it.
#include "LessonFile.h"
#include "LessonKeys.h"
#include "SceneKeys.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace zstep {
namespace {

QJsonObject schemaOf(const Form &form);

QJsonObject recordSchema(const std::vector<Form> &keys)
{
    QJsonObject properties;
    for (const Form &key : keys) {
        QJsonObject property = schemaOf(key);
        if (*key.help)
            property["description"] = QString::fromUtf8(key.help);
        properties[key.key] = property;
    }
    return {{"type", "object"}, {"properties", properties}, {"additionalProperties", false}};
}

bool isScene(const Form &form)
{
    return form.parts.size() == sceneKeys().rows().size() &&
           form.parts.front().key == sceneKeys().names().front();
}

QJsonObject requiredSchemaOf(const Form &form)
{
    switch (form.kind) {
    case Form::Kind::Any:
        return {};
    case Form::Kind::Flag:
        return {{"type", "boolean"}};
    case Form::Kind::Choice:
        return {{"enum", QJsonArray::fromStringList(form.choices)}};
    case Form::Kind::Integer:
    case Form::Kind::Number:
        return {{"type", form.kind == Form::Kind::Integer ? "integer" : "number"},
                {"minimum", form.least},
                {"maximum", form.most}};
    case Form::Kind::Text:
        return {{"type", QJsonArray{"string", "number"}}};
    case Form::Kind::List:
        return {{"type", "array"},
                {"items", schemaOf(form.parts[0])},
                {"minItems", form.least},
                {"maxItems", form.most}};
    case Form::Kind::Dictionary:
        return {{"type", "object"}, {"additionalProperties", schemaOf(form.parts[0])}};
    case Form::Kind::Record:
        return isScene(form) ? QJsonObject{{"$ref", "#/definitions/scene"}} : recordSchema(form.parts);
    case Form::Kind::Paint:
    case Form::Kind::Either:
        break;
    }
    QJsonArray alternatives;
    for (const Form &part : form.parts)
        alternatives << schemaOf(part);
    return {{"anyOf", alternatives}};
}

QJsonObject schemaOf(const Form &form)
{
    const QJsonObject schema = requiredSchemaOf(form);
    return form.optional ? QJsonObject{{"anyOf", QJsonArray{schema, QJsonObject{{"const", "none"}}}}}
                         : schema;
}

} // namespace

QByteArray lessonSchema()
{
    QJsonObject schema = recordSchema(lessonKeys().form().parts);
    QJsonObject properties = schema["properties"].toObject();
    properties["zstep"] =
        QJsonObject{{"const", Lesson::formatVersion}, {"description", "The format's version"}};
    for (const QString &key : sceneKeys().names())
        properties[key] = QJsonObject{{"$ref", "#/definitions/scene/properties/" + key}};
    schema["properties"] = properties;
    schema["required"] = QJsonArray{"zstep"};
    schema["definitions"] = QJsonObject{{"scene", recordSchema(sceneKeys().form().parts)}};
    schema["title"] = "zstep lesson";
    schema["$schema"] = "http://json-schema.org/draft-07/schema#";
    return QJsonDocument(schema).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace zstep
