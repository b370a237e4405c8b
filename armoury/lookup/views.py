from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from armoury import shipped, versions
from armoury.lookup import book, search
from armoury.models import RulesetVersion


@require_safe
def reference(request: HttpRequest, key: str = shipped.DEFAULT) -> HttpResponse:
    """`key` is a shipped ruleset's, or the id of the version that a gang or campaign pins."""
    keys = shipped.keys()
    try:
        ruleset = shipped.load(key) if key in keys else versions.ruleset(key)
    except RulesetVersion.DoesNotExist:
        raise Http404 from None
    topics = book.topics(ruleset)
    chapters = book.chapters(topics)
    query = request.GET.get("q", "").strip()[: search.LONGEST_QUERY]
    chapter = request.GET.get("chapter", "")
    if query or chapter not in chapters:
        chapter = ""
    context = {
        "ruleset": ruleset,
        "key": key,
        "pinned": key not in keys,
        "rulings_key": ruleset.key if ruleset.key in keys else shipped.DEFAULT,
        "rulesets": [shipped.load(other) for other in keys if other != key],
        "contents": list(chapters),
        "chapter": chapter,
        "chapters": ({chapter: chapters[chapter]} if chapter else chapters).items(),
        "query": query,
        "found": search.find(topics, query),
        "marks": search.patterns(query),
    }
    return render(request, "reference/page.html", context)
