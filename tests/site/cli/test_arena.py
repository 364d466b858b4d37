import pytest

from followsuit.cli import main


def test_it_reports_the_result_its_error_and_the_cpu(capsys):
    assert main(["arena", "taheet", "standard", "relaxed", "--deals", "3", "--seats", "5"]) == 0
    title, result, cpu = capsys.readouterr().out.splitlines()
    assert title == "TAHEET: one standard against 4 relaxed"
    assert result.startswith("share of games lost: ")
    assert "(par is 0.200, lower is better; 3 deals)" in result
    assert cpu.startswith("CPU a decision: ")


def test_house_rules_reach_the_table(capsys):
    def result(*more):
        main(["arena", "hearts", "standard", "relaxed", "--deals", "4", *more])
        return capsys.readouterr().out.splitlines()[1]

    assert result() != result("--options", '{"jack_of_diamonds": true}')


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--seats", "5"], "Hearts is played with 4 seats"),
        (["--deals", "1"], "at least 2 deals"),
        (["--options", "{"], "not JSON"),
        (["--options", '{"jokers": true}'], "jokers"),
    ],
)
def test_bad_arguments_get_one_line_with_the_cause(arguments, cause, capsys):
    assert main(["arena", "hearts", "standard", "relaxed", *arguments]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
