#include "Glossary.h"

#include <QCollator>

namespace zstep {

std::vector<Term> glossaryOf(const Lesson &lesson, const std::vector<Lesson> &builtIn)
{
    std::vector<Term> terms = lesson.terms;
    for (const Lesson &other : builtIn)
        for (const Term &term : other.terms)
            if (!std::ranges::contains(terms, term.id, &Term::id))
                terms.push_back(term);
    std::ranges::sort(terms, QCollator(), &Term::term);
    return terms;
}

} // namespace zstep
