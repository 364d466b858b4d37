from typing import Any

from allauth.account.decorators import secure_admin_login
from django import forms
from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.forms import UserChangeForm
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from followsuit.accounts import lifecycle, names
from followsuit.accounts.models import BIO_LENGTH, User
from followsuit.sockets.groups import end_sockets

admin.site.site_header = admin.site.site_title = "Follow Suit admin"
# The admin's own sign-in page has no throttle.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]


class UserForm(UserChangeForm[User]):
    bio = forms.CharField(max_length=BIO_LENGTH, required=False, widget=forms.Textarea)

    def clean_display_name(self) -> str:
        name: str = self.cleaned_data["display_name"]
        if name and name != self.instance.display_name:
            names.check_free(name, self.instance)
        return name


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin[User]):
    form = UserForm
    actions = ["ban", "lift_ban"]
    list_display = ["username", "display_name", "is_guest", "is_active", "date_joined", "seen_at"]
    list_filter = ["is_guest", "is_active", "is_staff"]
    search_fields = ["username", "display_name", "email"]
    ordering = ["-pk"]
    readonly_fields = ["username", "email", "is_guest", "is_active", "date_joined", "seen_at"]
    fieldsets = [
        (None, {"fields": ["username", "email", "password", "is_guest", "is_active"]}),
        ("Profile", {"fields": ["display_name", "bio", "date_joined", "seen_at"]}),
        ("Staff", {"fields": ["is_staff", "is_superuser", "groups"]}),
    ]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: Any, obj: User | None = None) -> bool:
        outranked = obj is not None and obj.is_staff and not request.user.is_superuser
        return super().has_change_permission(request, obj) and not outranked

    def has_delete_permission(self, request: Any, obj: User | None = None) -> bool:
        return super().has_delete_permission(request, obj) and not (obj and obj.is_staff)

    def get_readonly_fields(self, request: Any, obj: User | None = None) -> list[str]:
        powers = [] if request.user.is_superuser else ["is_staff", "is_superuser", "groups"]
        return [*self.readonly_fields, *powers]

    @admin.action(description="Ban the selected users", permissions=["change"])
    def ban(self, request: HttpRequest, users: QuerySet[User]) -> None:
        banned = list(users.filter(is_active=True, is_staff=False))
        for user in banned:
            lifecycle.ban(user)
        self.message_user(request, f"{len(banned)} banned. Staff can't be banned.")

    @admin.action(description="Lift the ban on the selected users", permissions=["change"])
    def lift_ban(self, request: HttpRequest, users: QuerySet[User]) -> None:
        lifted = users.filter(is_active=False).update(is_active=True)
        self.message_user(request, f"{lifted} can play again.")

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if "display_name" in form.changed_data:
            names.announce(obj)

    def user_change_password(
        self, request: HttpRequest, id: str, form_url: str = ""
    ) -> HttpResponse:
        response = super().user_change_password(request, id, form_url)
        if response.status_code == 302:
            end_sockets(int(id))
        return response

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Names only the people. What goes with them is for each app's hooks to decide."""
        staff = {"staff"} if any(user.is_staff for user in objs) else set()
        return [str(user) for user in objs], {"users": len(objs)}, staff, []

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        lifecycle.delete(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            lifecycle.delete(user)
