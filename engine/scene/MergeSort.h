// Merge sort. Learners are told how many comparisons it made, and each standard library would make another
// number.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace zstep {

/// Each item moves down to its place. One that belongs at the very front gets there with one comparison.
template <typename T>
void insertionSort(std::span<T> items, const auto &less)
{
    for (auto next = items.begin() + (items.empty() ? 0 : 1); next != items.end(); ++next) {
        auto place = less(*next, items.front()) ? items.begin() : next;
        while (place != items.begin() && less(*next, place[-1]))
            --place;
        std::rotate(place, next, next + 1);
    }
}

/// Merges the sorted runs before and from `middle`. Of equal items, the earlier stays first.
template <typename T>
void mergeRuns(std::span<T> items, std::size_t middle, std::vector<T> &spare, const auto &less)
{
    spare.assign(items.begin(), items.begin() + middle);
    auto out = items.begin();
    auto second = items.begin() + middle;
    for (auto first = spare.begin(); first != spare.end(); ++out)
        *out = second != items.end() && less(*second, *first) ? *second++ : *first++;
}

/// Each half is sorted from the bottom up, starting from runs of seven, and then the two are merged.
template <typename T>
void mergeSort(std::vector<T> &items, const auto &less)
{
    constexpr std::size_t firstRun = 7;
    const std::size_t middle = (items.size() + 1) / 2;
    std::vector<T> spare;
    for (const std::span<T> half : {std::span(items).first(middle), std::span(items).subspan(middle)}) {
        const auto piece = [&](std::size_t first, std::size_t size) {
            return half.subspan(first, std::min(size, half.size() - first));
        };
        for (std::size_t first = 0; first < half.size(); first += firstRun)
            insertionSort(piece(first, firstRun), less);
        for (std::size_t run = firstRun; run < half.size(); run *= 2)
            for (std::size_t first = 0; first + run < half.size(); first += 2 * run)
                mergeRuns(piece(first, 2 * run), run, spare, less);
    }
    mergeRuns(std::span(items), middle, spare, less);
}

} // namespace zstep
