from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html_join

from followsuit.accounts import lifecycle
from followsuit.chat.models import Message, Report

LINES_OF_CONTEXT = 10


@admin.register(Report)
class ReportAdmin(admin.ModelAdmin[Report]):
    list_display = ["made_at", "author", "message", "reporter", "handled"]
    list_filter = ["handled"]
    list_select_related = ["message__user", "reporter"]
    ordering = ["handled", "-made_at"]
    readonly_fields = ["author", "message", "leading_up_to_it", "reporter", "made_at"]
    actions = ["dismiss", "ban_authors"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_ban_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perms(["chat.change_report", "accounts.change_user"])

    def author(self, report: Report) -> str:
        return f"{report.message.user.name} ({report.message.user.username})"

    def leading_up_to_it(self, report: Report) -> str:
        earlier = Message.objects.filter(table=report.message.table_id, pk__lte=report.message_id)
        lines = list(earlier.select_related("user").order_by("-pk")[:LINES_OF_CONTEXT])
        said = ((line.user.name, line.text) for line in reversed(lines))
        return format_html_join("", "<p><b><bdi>{}</bdi></b> <bdi>{}</bdi></p>", said)

    @admin.action(description="Dismiss the selected reports", permissions=["change"])
    def dismiss(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        reports.update(handled=True)

    @admin.action(description="Ban the authors of the selected messages", permissions=["ban"])
    def ban_authors(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        for author in {report.message.user for report in reports}:
            if author.is_staff:
                self.message_user(request, f"{author} is staff, and was not banned.", "warning")
            else:
                lifecycle.ban(author)
        reports.update(handled=True)
