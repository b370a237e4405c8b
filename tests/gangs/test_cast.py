def test_the_cast_costs_what_the_house_lists_say(dogs, violets):
    assert (dogs.gang.rating, dogs.gang.credits) == (530, 470)
    assert (violets.gang.rating, violets.gang.credits) == (400, 600)
    assert dogs.sheet.problems == violets.sheet.problems == ()
