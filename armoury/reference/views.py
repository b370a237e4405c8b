from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from armoury.browse.navigation import open_at
from armoury.reference import book, search
from armoury.store import shipped


@require_safe
def reference(request: HttpRequest, key: str = shipped.DEFAULT) -> HttpResponse:
    shelf = open_at(request, key, "reference")
    ruleset = shelf.ruleset
    topics = book.topics(ruleset)
    chapters = book.chapters(topics)
    query = request.GET.get("q", "").strip()[: search.LONGEST_QUERY]
    chapter = request.GET.get("chapter", "")
    if query or chapter not in chapters:
        chapter = ""
    context = {
        "ruleset": ruleset,
        "shelf": shelf,
        "contents": list(chapters),
        "chapter": chapter,
        "chapters": ({chapter: chapters[chapter]} if chapter else chapters).items(),
        "query": query,
        "found": search.find(topics, query),
        "marks": search.patterns(query),
    }
    return render(request, "armoury/reference/page.html", context)
